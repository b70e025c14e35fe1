# Values for the Zero to JupyterHub chart, version 4.4. docs/school-server.md says how to use them.

hub:
  config:
    JupyterHub:
      # The chart's own default lets anyone in with any password. Here people
      # sign up, and a teacher approves each of them at /hub/authorize.
      authenticator_class: nativeauthenticator.NativeAuthenticator
    Authenticator:
      admin_users: [teacher]
      allow_all: true
    NativeAuthenticator:
      open_signup: false
      minimum_password_length: 10
    KubeSpawner:
      # The image's entry point needs root and starts a JupyterLab of its own.
      extra_container_config:
        command: [tini, -g, --]

proxy:
  service:
    type: ClusterIP # unreachable from outside until you add an ingress

singleuser:
  image:
    # Where you pushed the image that the Dockerfile builds.
    name: registry.school.example/samuel
    tag: "1"
  cmd:
    - samuel
    - hub-server
    - --dir=/notebooks/host/samuel-lessons
    - --kernel=samuel
    - --
    - --MappingKernelManager.cull_idle_timeout=3600
    - --MappingKernelManager.cull_connected=True
    - --MappingKernelManager.cull_busy=True
  extraEnv:
    SAMUEL_LANG: en
    SAMUEL_REFEREE: model
  storage:
    capacity: 1Gi
    # Not the home folder: a volume there would hide samuel and GoNB, which the image keeps in it.
    homeMountPath: /notebooks/host
  memory:
    guarantee: 256M
    limit: 1G
  cpu:
    guarantee: 0.05
    limit: 1

cull:
  enabled: true
  timeout: 7200
