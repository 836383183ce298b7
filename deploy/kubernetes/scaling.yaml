apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: dicereferee
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: dicereferee}
  minReplicas: 2
  maxReplicas: 20
  # Moves cost CPU, and open streams memory.
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
    - type: Resource
      resource:
        name: memory
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dicereferee
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: dicereferee}
