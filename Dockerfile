# The course on GoNB's own image. docs/install.md says how to run it.
FROM janpfeifer/gonb_jupyterlab:v0.11.5 AS base
USER ${NB_USER}
ENV GOTOOLCHAIN=auto

# The sources hold the solutions, and a layer keeps whatever was copied into it.
# So they stay in this stage, and only the students' build leaves it.
FROM base AS build
COPY --chown=${NB_USER}:users . /tmp/samuel
RUN /tmp/samuel/scripts/image.sh build /tmp/bin

FROM base
COPY --from=build --chown=${NB_USER}:users /tmp/bin/samuel /tmp/samuel/scripts/image.sh ${GOPATH}/bin/
RUN "${GOPATH}/bin/image.sh" install "${GOPATH}/bin" "${NOTEBOOKS}" && rm "${GOPATH}/bin/image.sh"

# The image's entry point starts as root, and runs JupyterLab as ${NB_USER}.
USER root
