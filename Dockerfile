# The course on GoNB's own image. docs/install.md says how to run it.
FROM janpfeifer/gonb_jupyterlab:latest

USER ${NB_USER}
ENV GOTOOLCHAIN=auto
COPY --chown=${NB_USER}:users . /tmp/samuel
RUN /tmp/samuel/scripts/image.sh "${GOPATH}/bin" "${NOTEBOOKS}" && rm -rf /tmp/samuel

# The image's entry point starts as root, and runs JupyterLab as ${NB_USER}.
USER root
