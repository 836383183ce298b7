apiVersion: v1
kind: Service
metadata:
  name: dicereferee
spec:
  selector: {app: dicereferee}
  ports:
    - {name: http, port: 80, targetPort: http}
