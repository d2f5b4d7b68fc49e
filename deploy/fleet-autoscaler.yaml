# Keeps two empty servers ready, however many are in use.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: gloam
spec:
  fleetName: gloam
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
