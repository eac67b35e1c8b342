# UNTRIED: this manifest has never been applied to a cluster. See docs/evaluating.md.
#
# Each pod plays one shard, chosen by its JOB_COMPLETION_INDEX, and a replaced pod resumes it.
apiVersion: batch/v1
kind: Job
metadata:
  name: ctxserve-run
spec:
  completionMode: Indexed
  completions: 8 # the N of --shard=auto/N
  parallelism: 8
  # Exit 2 is retried too, since a shard that another process still holds gives it.
  backoffLimitPerIndex: 6
  # A shard has one writer, so a new pod would be refused while the old one is still stopping.
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      - action: Ignore # an eviction is not a failure
        onPodConditions:
          - type: DisruptionTarget
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: ctxserve
          image: YOUR-IMAGE # built from the Dockerfile beside this file
          command: [tini, --, ctxserve, run]
          args:
            - --agent=openai
            - --base-url=http://YOUR-MODEL-SERVICE:8000/v1
            - --model=YOUR-MODEL
            - --lib=all
            - --seeds=0-4
            - --out=/runs/a
            - --shard=auto/8
          env:
            - name: OPENAI_API_KEY
              valueFrom:
                secretKeyRef: {name: model-key, key: key, optional: true}
          resources:
            requests: {cpu: "2", memory: 2Gi}
          volumeMounts:
            - {name: runs, mountPath: /runs}
            - {name: shm, mountPath: /dev/shm}
      volumes:
        - name: runs
          persistentVolumeClaim: {claimName: ctxserve-runs} # ReadWriteMany
        - name: shm
          emptyDir: {medium: Memory}
