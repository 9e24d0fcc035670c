"""Wrong clicks, second tabs and lost connections, on a server that keeps running."""

import bz2
import io
import re
from contextlib import closing

import numpy as np
import pytest
from playwright.sync_api import expect

import lexcore
from benchmarks import running
from tests.browser.proxy import Proxy
from tests.browser.steps import (
    GLOVE,
    another_tab,
    enter,
    go_to,
    hide,
    press,
    saved,
    saved_project,
    send_file,
    settle,
    status,
    upload,
)

OPEN_PROJECT = "Open a project"


@pytest.fixture(scope="module")
def server(browser):
    """Shared, and it forgets a tab after one second without a connection instead of sixty."""
    options = ("--upload-mb", "20", "--allow-host", "class.test")
    with running.dashboard(*options, STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL="1") as started:
        yield started


@pytest.fixture(scope="module")
def slow_file():
    """It takes seconds to unpack."""
    rows = np.random.default_rng(0).choice(np.sqrt(np.arange(2, 50)), (400, 100)).tolist()
    text = "".join(f"w{at} {' '.join(map(str, row))}\n" for at, row in enumerate(rows))
    return bz2.compress(text.encode()) * 200


def test_cancel_during_an_upload_changes_nothing_and_another_click_does_not_stop_it(new_visitor, slow_file):
    page = new_visitor("Data")
    cancel = page.get_by_role("button", name="Cancel", exact=True)
    for reloads in (False, True):
        send_file(page, "Vector file", "slow.txt.bz2", slow_file)
        expect(cancel).to_be_visible()
        if reloads:
            page.reload()
        cancel.click()
        expect(page.get_by_text("Cancelled. What you had loaded is unchanged.")).to_be_visible()
        settle(page)

    send_file(page, "Vector file", "second.txt.bz2", slow_file)
    expect(cancel).to_be_visible()
    page.get_by_role("tab", name="Edit pairs").click()
    expect(status(page)).to_contain_text("second.txt.bz2 ·")
    expect(page.get_by_test_id("stException")).to_have_count(0)
    press(page, "Undo loading second.txt.bz2")
    expect(status(page)).to_contain_text("Starter vectors")
    expect(page.locator(".st-key-undo button").first).to_be_disabled()


def test_save_and_upload_work_after_a_long_loss_of_the_connection(new_browser, server):
    with closing(Proxy(server.port)) as proxy:
        page = new_browser(proxy.url, "Data?about=Project")
        upload(page, "Vector file", "first.txt", GLOVE)
        app = page.get_by_test_id("stApp")
        proxy.cut()
        expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
        page.wait_for_timeout(2500)
        proxy.mend()
        expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
        settle(page)
        assert saved_project(page).vectors_name == "first.txt"
        upload(page, "Vector file", "second.txt", GLOVE + b"icy 1 1 1\n")


def test_an_old_tab_saves_the_new_data_and_undoes_nothing_that_it_did_not_name(new_visitor):
    first = new_visitor("Data?about=Project")
    upload(first, "Vector file", "old.txt", GLOVE)
    hide(first)
    upload(another_tab(first, "Data"), "Vector file", "new.txt", GLOVE + b"icy 1 1 1\n")
    assert saved_project(first).vectors_name == "new.txt"
    press(first, "Undo loading old.txt")
    expect(status(first)).to_contain_text("Undo loading new.txt")


def test_a_download_link_works_in_no_other_browser(new_visitor):
    page, other = new_visitor("Data?about=Project"), new_visitor("Learn")
    upload(page, "Vector file", "secret.txt", GLOVE)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the project").click()
    assert "~" not in download.value.suggested_filename
    link = download.value.url
    assert other.request.get(link).status == 404
    other.context.clear_cookies()
    assert other.request.get(link).status == 404
    assert lexcore.load_project(io.BytesIO(page.request.get(link).body())).vectors_name == "secret.txt"


def test_back_and_forward_keep_a_preset(new_visitor):
    page = new_visitor("Learn")
    settle(page)
    go_to(page, "Tune")
    page.get_by_text("contrast", exact=True).click()
    expect(page).to_have_url(re.compile("gamma="))
    address = page.url
    page.go_back()
    expect(page).to_have_title("Learn · Lexcore")
    settle(page)
    go_to(page, "Tune")
    expect(page).to_have_url(address)
    expect(status(page)).to_contain_text("Undo choosing the contrast preset")


def test_the_address_has_the_new_settings_while_a_long_tuning_runs(new_visitor):
    page = new_visitor("Tune?model=bounded&sweeps=200&strength=0.3")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    page.get_by_role("slider", name="γ · push antonyms").press("End")
    expect(page).to_have_url(re.compile("gamma=10"))
    assert page.get_by_test_id("stApp").get_attribute("data-test-script-state") == "running"
    page.reload()
    expect(page.get_by_role("slider", name="γ · push antonyms")).to_have_value("10")
    press(page, "Cancel")


def test_a_list_outlives_an_example_and_other_seeds(new_visitor):
    page = new_visitor("Expand?seeds=red,+green&verdicts=y.blue%0An.leaf")
    expect(page.get_by_text("Accepted: blue")).to_be_visible()
    page.locator(".st-key-examples button").first.click()
    expect(page.get_by_text("Accepted: blue")).to_be_hidden()
    enter(page, "Seed words", "monday, tuesday")
    press(page, "accept friday")
    expect(page.get_by_text("Accepted: friday")).to_be_visible()
    press(page, "red, green · 3")
    expect(page.get_by_text("Accepted: blue")).to_be_visible()
    press(page, "Undo accepting “friday”")
    expect(page.get_by_role("button", name="monday, tuesday")).to_be_hidden()


def test_one_edit_is_undone_alone_and_learn_knows_when_all_are(new_visitor):
    page = new_visitor("Expand?seeds=red,+tuesday,+spoon&show=Your+list&take=none")
    press(page, "Add to the lexicon as synonyms")
    expect(status(page)).to_contain_text("3 edits")
    page.goto("Explore?view=Why+it+moved&words=red&other=table")
    page.get_by_role("radio", name="antonym").click()
    expect(status(page)).to_contain_text("4 edits")
    press(page, "Undo making red and table antonym")
    expect(status(page)).to_contain_text("3 edits")
    page.goto("Learn?lesson=Exercises")
    expect(changed := page.get_by_text("you have changed it")).to_be_visible()
    press(page, "Undo adding the list")
    expect(changed).to_be_hidden()


def test_switching_model_and_back_keeps_the_settings(new_visitor):
    page = new_visitor("Sensitivity?study=Expansion&gamma=1.5")
    page.get_by_role("radio", name="paper").click()
    expect(page).to_have_url(re.compile("model=paper"))
    expect(status(page)).to_contain_text("Undo switching to the paper model")
    page.get_by_role("radio", name="bounded").click()
    expect(page).to_have_url(re.compile(r"model=bounded&gamma=1\.5"))


def test_a_link_says_when_the_view_differs(new_visitor):
    page = new_visitor("Data")
    upload(page, "Lexicon files", "mine.csv", b"hot,cold,antonym\n")
    expect(page).to_have_url(re.compile("data="))
    expect(new_visitor(page.url).get_by_text("This view differs")).to_be_visible()
    expect(another_tab(page, page.url).get_by_text("This view differs")).to_be_hidden()


def test_whatever_is_saved_opens(new_visitor, tmp_path):
    table = np.random.default_rng(0).normal(size=(31_000, 300)).astype(np.float16)
    np.savez(tmp_path / "half.npz", words=[f"w{row}" for row in range(len(table))], vectors=table)
    groups = "\n".join(", ".join(f"w{1000 * group + at}" for at in range(1000)) for group in range(2))
    page = new_visitor("Data?about=Project")
    expect(page.get_by_text("deleted 30 days after your last visit")).to_be_visible()
    for label, name, content in [
        ("Vector file", "half.npz", (tmp_path / "half.npz").read_bytes()),
        ("Lexicon files", "synonyms.txt", groups.encode()),
    ]:
        upload(page, label, name, content)
        project = saved(page, page.get_by_role("button", name="Save the project")).read_bytes()
        press(page, f"Undo loading {name}")
        send_file(page, OPEN_PROJECT, "project.zip", project)
        expect(page.get_by_role("paragraph").filter(has_text=re.compile(rf"^{name}: "))).to_be_visible()
        press(page, "Undo opening project.zip")
    press(page, "Redo")
    expect(page.get_by_text("999,000 pairs")).to_be_visible()
