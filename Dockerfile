FROM python:3.11-slim

# `setup` has no SWI-Prolog to fetch for ARM.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends swi-prolog-nox \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home semsim
USER semsim
WORKDIR /home/semsim
ENV PATH=/home/semsim/venv/bin:$PATH

COPY --chown=semsim pyproject.toml README.md LICENSE source/
COPY --chown=semsim python source/python
COPY --chown=semsim prolog source/prolog
COPY --chown=semsim data source/data
RUN python -m venv venv \
    && pip install --no-cache-dir "./source[assisted,documents,serve]" \
    && semsim-prolog setup --quiet

EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["semsim-prolog", "serve", "--host", "0.0.0.0"]
