"""The dashboard with a catalogue whose files are on the loopback server that HF_ENDPOINT names."""

import hashlib
import os
import sys
from dataclasses import replace

from streamlit.web import cli

from lexcore.resources import catalogue

CONTENT = b"hot,cold,antonym\nbig,large,synonym\n"

if __name__ == "__main__":
    fields = {"bytes": len(CONTENT), "sha256": hashlib.sha256(CONTENT).hexdigest()}
    address = f"{os.environ['HF_ENDPOINT']}/pairs.csv"
    catalogue.ENTRIES = (replace(catalogue.WORDNETS[0], name="Mine", address=address, **fields),)
    catalogue.TIMEOUT_SECONDS = 2
    port = sys.argv[sys.argv.index("--port") + 1]
    cli.main(["run", "app.py", f"--server.port={port}", "--server.headless=true"])
