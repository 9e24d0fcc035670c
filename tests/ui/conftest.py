import json

import pytest
from streamlit.testing.v1 import AppTest

from lexcore.resources.places import APP_FOLDER
from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.session import server


class Visit:
    """One browser tab, without the browser."""

    def __init__(self):
        self.app = AppTest.from_file(str(APP_FOLDER / "app.py"), default_timeout=120)

    def open(self, page, **link):
        if "session" in self.app.session_state:
            self.tab.page = ""
        self.app.switch_page(PAGES[page])
        self.app.query_params.clear()
        self.app.query_params.update(link)
        return self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        return self

    def finish(self):
        """A study is drawn as its points arrive, so what the page says depends on the moment until it ends."""
        for job in filter(None, map(server().jobs.find, list(self.tab.slots.values()))):
            assert job.finished.wait(120)
        return self.run()

    def use(self, workspace):
        server().visitors.update(self.open("Data").tab.visitor, "loading the test's data", lambda _: workspace)
        return self

    def upload(self, label, *files):
        (uploader,) = (one for one in self.app.file_uploader if one.label == label)
        for name, content in files:
            uploader.upload(name, content)
        return self.run()

    def press(self, label):
        next(button for button in self.app.button if button.label == label).click()
        return self.run()

    @property
    def tab(self):
        return self.app.session_state["session"]

    @property
    def workspace(self):
        return self.tab.visitor.workspace

    @property
    def charts(self):
        specs = [json.loads(chart.proto.spec) for chart in self.app.get("plotly_chart")]
        return {spec["layout"]["title"]["text"]: {trace.get("name"): trace for trace in spec["data"]} for spec in specs}

    @property
    def components(self):
        """Those of the page itself."""
        return [one for one in self.app.get("bidi_component") if one.proto.component_name != "sync"]

    @property
    def messages(self):
        return " ".join(one.value for kind in ("error", "warning", "info") for one in self.app.get(kind))


@pytest.fixture
def visit():
    visit = Visit()
    yield visit
    if "session" in visit.app.session_state:
        visit.tab.slots.clear()


@pytest.fixture
def other_visit():
    return Visit()
