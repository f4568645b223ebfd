FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/ochos \
    && /opt/ochos/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.12-slim
COPY --from=build /opt/ochos /opt/ochos
RUN useradd --system --uid 10008 ochos && install -d -o ochos -m 700 /data
USER ochos
WORKDIR /data
VOLUME /data
ENV PATH=/opt/ochos/bin:$PATH DATABASE_URL=sqlite:////data/ochos.db
ENTRYPOINT ["ochos"]
CMD ["run"]
