# Servers for Agones to hand out. docs/fleets.md explains them.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: gloam
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7813
          protocol: UDP
      # The server reports every 2 seconds.
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: gloam-server
              image: gloam-server:0.2.0 # as your cluster can pull it
              args: ["--rooms", "8"]
              resources:
                requests:
                  cpu: 500m
                  memory: 128Mi
                limits:
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                runAsNonRoot: true
