apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  # Set newName to where you pushed the image.
  - name: dicereferee
    newTag: 2.0.0
