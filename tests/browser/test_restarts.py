"""Servers that are killed, that keep nothing, or that are full."""

import io

import numpy as np
from playwright.sync_api import expect

import lexcore
from benchmarks import running
from tests.browser.steps import GLOVE, another_tab, enter, go_to, press, saved, send_file, settle, status, upload

LOST = "This server no longer has your work"


def wait_for_connection(page, is_up):
    state = expect(page.get_by_test_id("stApp"))
    (state.to_have_attribute if is_up else state.not_to_have_attribute)("data-test-connection-state", "CONNECTED")


def test_work_outlives_a_crash_in_the_open_tab_a_new_one_and_a_reopened_browser(new_browser, small_vectors, tmp_path):
    lexcore.save_project(lexcore.Workspace("hers", small_vectors, {}), tmp_path / "hers.zip")
    with running.dashboard(LEXCORE_WORK=str(tmp_path)) as server:
        old = new_browser(server.url, "Data")
        upload(old, "Vector file", "mine.txt", GLOVE)
        go_to(old, "Expand")
        enter(old, "Seed words", "hot, warm")
        press(old, "accept cold")
        expect(old.get_by_text("Accepted: cold")).to_be_visible()
        old.goto("Data?about=Project")
        expect(old.get_by_text("stored as it happens")).to_be_visible()
        settle(old)
    wait_for_connection(old, is_up=False)

    with running.dashboard(port=server.port, LEXCORE_WORK=str(tmp_path)):
        new = another_tab(old, "Expand")
        expect(new.get_by_text("Accepted: cold")).to_be_visible()
        expect(status(new)).to_contain_text("mine.txt")
        go_to(new, "Learn")
        wait_for_connection(old, is_up=True)
        settle(old)
        send_file(old, "Open a project", "hers.zip", (tmp_path / "hers.zip").read_bytes())
        expect(status(old)).to_contain_text("hers · No lexicon")
        go_to(old, "Tune")
        assert lexcore.load_vectors(saved(old, old.get_by_role("button", name="Download"))).words == small_vectors.words
        new.reload()
        expect(status(new)).to_contain_text("hers · No lexicon")
        # A closed browser keeps only the cookies that have an expiry.
        lasting = [cookie for cookie in old.context.cookies() if cookie["expires"] > 0]
        old.context.close()

    with running.dashboard(LEXCORE_WORK=str(tmp_path)) as elsewhere:
        page = new_browser(elsewhere.url, "Data?about=Project", storage_state={"cookies": lasting})
        press(page, "Undo opening hers.zip")
        expect(status(page)).to_contain_text("mine.txt")
        press(page, "Start afresh")
        press(page, "Yes, forget")
        expect(status(page)).to_contain_text("Starter vectors")
        assert not list((tmp_path / "workspaces" / "parts").iterdir())


def test_a_folder_that_cannot_be_written_and_the_loss_that_follows_are_both_named(new_browser, tmp_path):
    (tmp_path / "file").touch()
    with running.dashboard(LEXCORE_WORK=str(tmp_path / "file")) as server:
        page = new_browser(server.url, "Data?about=Project")
        upload(page, "Vector file", "mine.txt", GLOVE)
        expect(status(page)).to_contain_text("Not stored")
        expect(page.get_by_text("cannot be written")).to_be_visible()
    wait_for_connection(page, is_up=False)

    with running.dashboard("--keep-nothing", port=server.port, LEXCORE_WORK=str(tmp_path)):
        expect(page.get_by_text(LOST)).to_be_visible()
        go_to(page, "Learn")
        expect(page.get_by_text(LOST)).to_be_visible()
        press(page, "Carry on without")
        expect(another_tab(page, "Data").get_by_text(LOST)).to_be_hidden()
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_full_server_keeps_a_visitor_whose_tab_is_open(new_browser):
    def table(seed):
        stream, matrix = io.BytesIO(), np.random.default_rng(seed).normal(size=(6000, 300)).astype(np.float16)
        np.savez(stream, words=[f"w{row}" for row in range(len(matrix))], vectors=matrix)
        return stream.getvalue()

    # Room for two such tables.
    limits = {"LEXCORE_MEMORY_MB": "1", "LEXCORE_AWAY_SECONDS": "0"}
    with running.dashboard("--keep-nothing", "--upload-mb", "4", **limits) as server:
        first, second, third = (new_browser(server.url, "Data?about=Project") for _ in range(3))
        upload(first, "Vector file", "first.npz", table(1))
        upload(second, "Vector file", "second.npz", table(2))
        first.reload()
        first.wait_for_timeout(9000)  # longer than a tab counts as present without being asked
        send_file(third, "Vector file", "third.npz", table(3))
        expect(third.get_by_text("The server is full")).to_be_visible()
        first.reload()
        expect(status(first)).to_contain_text("first.npz")
