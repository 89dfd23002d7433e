apiVersion: apps/v1
kind: Deployment
metadata:
  name: loshu
  labels: { app.kubernetes.io/name: loshu }
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: loshu }
  template:
    metadata:
      labels: { app.kubernetes.io/name: loshu }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8080" }
    spec:
      automountServiceAccountToken: false
      # The pause below, then up to 8 s for open requests.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: loshu
          # Replace this with the name that you pushed the image under.
          image: loshu:0.1.0
          env:
            - { name: LOSHU_LOG_FORMAT, value: json }
            - { name: LOSHU_WORKERS, value: "2" }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          # A pod gets SIGTERM before every proxy has stopped sending to it.
          # The image has no `sleep`; this built-in pause needs Kubernetes 1.30.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            # One core more than the workers, so that probes and small requests are not throttled.
            limits: { cpu: "3", memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: loshu
  labels: { app.kubernetes.io/name: loshu }
spec:
  selector: { app.kubernetes.io/name: loshu }
  ports:
    - { name: http, port: 80, targetPort: http }
