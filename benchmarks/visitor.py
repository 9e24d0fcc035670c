"""A visitor who speaks Streamlit's protocol. Thirty real browsers would not fit beside the server on two cores."""

import asyncio
import json
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

_PATIENCE = 120


class Visitor:
    def __init__(self, url: str) -> None:
        self._url, self._http, self._page, self._query, self._session = url, requests.Session(), "", "", ""
        self._http.trust_env = False
        self.elements: list[Any] = []

    async def arrive(self) -> None:
        await asyncio.to_thread(self._http.get, f"{self._url}_stcore/health")
        await asyncio.to_thread(self._http.get, self._url, headers={"Accept": "text/html"})
        self._token = self._http.cookies["_streamlit_xsrf"]
        self._socket = await connect(
            f"{self._url.replace('http', 'ws', 1)}_stcore/stream",
            subprotocols=["streamlit", self._token],
            additional_headers={"Cookie": "; ".join(map("=".join, self._http.cookies.items()))},
            max_size=None,
            open_timeout=_PATIENCE,
            ping_interval=None,
            proxy=None,
        )

    async def open(self, page: str, query: str = "") -> None:
        self._page, self._query = page, query
        await self._rerun()

    async def slide(self, key: str, value: float) -> None:
        await self._rerun(WidgetState(id=self._widget(key, "slider").id, double_array_value={"data": [value]}))

    async def type(self, key: str, text: str) -> None:
        await self._rerun(self._typed(key, text))

    async def press(self, label: str, typed: dict[str, str] | None = None) -> None:
        """Press the button, if it is there, with the text boxes of its form."""
        for button in self._of_kind("button"):
            if button.label == label:
                texts = (self._typed(key, text) for key, text in (typed or {}).items())
                return await self._rerun(WidgetState(id=button.id, trigger_value=True), *texts)
        return None

    async def upload(self, key: str, name: str, content: bytes) -> None:
        request = BackMsg(file_urls_request={"request_id": "1", "file_names": [name], "session_id": self._session})
        await self._socket.send(request.SerializeToString())
        while not (message := await self._receive()).HasField("file_urls_response"):
            pass
        (place,) = message.file_urls_response.file_urls
        address, headers = self._url + place.upload_url.lstrip("/"), {"X-Xsrftoken": self._token}
        sent = await asyncio.to_thread(self._http.put, address, files={name: (name, content)}, headers=headers)
        sent.raise_for_status()
        file = {"name": name, "size": len(content), "file_id": place.file_id, "file_urls": place}
        state = {"uploaded_file_info": [file]}
        await self._rerun(WidgetState(id=self._widget(key, "file_uploader").id, file_uploader_state_value=state))

    @property
    def charts(self) -> list[dict]:
        return [json.loads(chart.spec) for chart in self._of_kind("plotly_chart")]

    @property
    def text(self) -> str:
        labels = [button.label for button in self._of_kind("button")]
        return " ".join(labels + [element.body for element in self._of_kind("markdown")])

    def slider(self, key: str) -> float:
        widget = self._widget(key, "slider")
        return (widget.value or widget.default)[0]

    @property
    def complaints(self) -> list[str]:
        alerts = [alert.body for alert in self._of_kind("alert") if alert.format in (alert.ERROR, alert.WARNING)]
        return alerts + [error.message or "An exception" for error in self._of_kind("exception")]

    def _of_kind(self, kind: str) -> list[Any]:
        return [getattr(element, kind) for element in self.elements if element.HasField(kind)]

    def _widget(self, key: str, *kinds: str) -> Any:
        found = [widget for kind in kinds for widget in self._of_kind(kind) if f"-{key}" in widget.id]
        if not found:
            raise LookupError(f"No {key} on {self._page}, which says: {self.complaints} {self.text[:200]}")
        return found[0]

    def _typed(self, key: str, text: str) -> WidgetState:
        return WidgetState(id=self._widget(key, "text_area", "text_input").id, string_value=text)

    async def _receive(self) -> ForwardMsg:
        return ForwardMsg.FromString(await asyncio.wait_for(self._socket.recv(), _PATIENCE))

    async def _rerun(self, *changes: WidgetState) -> None:
        state = {"page_name": self._page, "query_string": self._query, "widget_states": {"widgets": changes}}
        await self._socket.send(BackMsg(rerun_script=state).SerializeToString())
        while True:
            message = await self._receive()
            if message.HasField("new_session"):
                self._session, self.elements = message.new_session.initialize.session_id, []
            elif message.delta.HasField("new_element"):
                self.elements.append(message.delta.new_element)
            elif message.HasField("script_finished") and message.script_finished == message.FINISHED_SUCCESSFULLY:
                return
