"""A browser without scripts, for the league's pages: it keeps cookies, and sends a form as it was served."""

import html
import re
from functools import cached_property
from html.parser import HTMLParser

import httpx

# One turn a half, so that bots play a match in a moment.
SHORT = 'title = "Short"\nextends = "lrb6"\nturns_per_half = 1\n'


class _Forms(HTMLParser):
    """The values of each form's controls, by its act. Of two forms with one act, the first is kept."""

    def __init__(self, text):
        super().__init__()
        self.forms, self._fields, self._select, self._area = {}, {}, None, None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self._fields = {}
            self.forms.setdefault(attrs.get("data-act"), self._fields)
        elif tag == "input" and name and attrs.get("type") != "file":
            if attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs:
                self._fields.setdefault(name, []).append(attrs.get("value", ""))
        elif tag == "select":
            self._select = self._fields.setdefault(name, [])
            self._select.append(None)
        elif tag == "option" and (self._select[-1] is None or "selected" in attrs):
            self._select[-1] = attrs["value"]
        elif tag == "textarea":
            self._area = name

    def handle_data(self, data):
        if self._area:
            self._fields[self._area], self._area = [data.removeprefix("\n")], None


class Shown:
    def __init__(self, response):
        self.status, self.html, self.path = response.status_code, response.text, response.url.path
        self.url, self.headers = str(response.url), response.headers

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @cached_property
    def forms(self):
        return _Forms(self.html).forms

    @property
    def links(self):
        """The secret ones, by label."""
        found = re.findall(r'<a href="(/leagues/key/[^"]+)">([^<]*)', self.html)
        return {html.unescape(label): path for path, label in found}

    def link(self, label):
        return next(path for words, path in self.links.items() if words.startswith(label))


class Visitor:
    def __init__(self, client, link=None):
        self.client, self.cookies, self.home = client, httpx.Cookies(), ""
        if link:
            self.get(link)

    def request(self, method, path, **more):
        self.client.cookies = self.cookies
        shown = Shown(self.client.request(method, path, **more))
        self.cookies = self.client.cookies
        if found := re.match(r"/leagues/[^/]{16,}", shown.path):
            self.home = found[0]
        return shown

    def _whole(self, path):
        return path if path.startswith("/leagues") else self.home + path

    def get(self, path=""):
        return self.request("GET", self._whole(path))

    def post(self, path, fields, files=None):
        return self.request("POST", self._whole(path), data=fields, files=files)

    def fill(self, path, act, typed=None):
        shown = self.get(path)
        assert act in shown.forms, shown.text
        return shown.forms[act] | (typed or {})

    def send(self, path, act, typed=None, files=None, status=200):
        shown = self.post(path, self.fill(path, act, typed), files)
        assert shown.status == status, shown.text
        return shown

    @property
    def desk(self):
        return self.client.app.state.leagues.open(self.home.rpartition("/")[2])

    @property
    def league(self):
        return self.desk.league
