apiVersion: apps/v1
kind: Deployment
metadata:
  name: dicereferee
spec:
  selector:
    matchLabels: {app: dicereferee}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: dicereferee}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8000"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: dicereferee}
      containers:
        - name: dicereferee
          image: dicereferee
          args: [dicereferee, serve, --host, 0.0.0.0, --port, "8000", --workers, "1"]
          ports:
            - {name: http, containerPort: 8000}
          env:
            - name: REDIS_URL
              valueFrom:
                secretKeyRef: {name: dicereferee, key: REDIS_URL}
            - name: DICEREFEREE_API_KEYS
              valueFrom:
                secretKeyRef: {name: dicereferee, key: DICEREFEREE_API_KEYS, optional: true}
            - {name: DICEREFEREE_RATE_LIMIT, value: 600/minute}
            # The network that your ingress connects from.
            - {name: DICEREFEREE_TRUSTED_PROXIES, value: 10.0.0.0/8}
          startupProbe:
            httpGet: {path: /ready, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 30
          # Not /ready: with Redis down, every pod would leave the service, stateless routes and all.
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          lifecycle:
            # Keeps serving until the ingress has stopped sending.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
