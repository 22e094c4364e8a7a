import io
import ipaddress
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli
from semsim_prolog.cli.serve import _cautions

PAIR = {"a": "The PSU failed.", "b": "The power supply failed."}
OLD, NEW = "The tenant must pay the rent.", "The tenant may pay the rent."
HTML = {"Accept": "text/html"}


def plain(outcome):
    return json.loads(json.dumps(outcome.to_json()))


def refused(response, status, cause, words):
    assert (response.status_code, response.json()["error"]) == (status, cause), response.text
    assert words in response.json()["message"]


@pytest.mark.parametrize(
    ("route", "fields"),
    [("compare", {}), ("compare", {"method": "lft-full"}), ("prove", {"mode": "basic"})],
)
def test_a_pair_gets_what_the_command_prints(route, fields, server, glossary):
    options = [f"--{name}={value}" for name, value in fields.items()]
    run = CliRunner().invoke(
        cli, [route, *PAIR.values(), "--json", f"--glossary={glossary}", *options]
    )
    assert server.post(route, PAIR | fields).json() == json.loads(run.stdout)


def test_score_gives_a_result_for_each_pair_in_order(server):
    pairs = [PAIR, [OLD, NEW], ["", NEW], ["word " * 600, NEW]]
    results = server.post("score", {"pairs": pairs}).json()
    assert results[0] == server.post("compare", PAIR).json()
    found = [result["verdict"] or result["status"] for result in results]
    assert found == ["equivalent", "a_entails_b", "empty", "too_long"]
    assert server.post("score", {"pairs": []}).json() == []


def test_clients_at_once_each_get_their_own_answer(server):
    def ask(number):
        method = "lft-basic" if number % 4 == 0 else "graded"
        return server.post(
            "compare", {"a": f"It weighs {number} kg.", "b": "It weighs 3 kg.", "method": method}
        ).json()

    with ThreadPoolExecutor(12) as clients:
        assert list(clients.map(ask, range(12))) == list(map(ask, range(12)))


def test_check_and_diff_give_what_the_library_gives(server):
    checked = server.post("check", {"text": NEW, "sources": [OLD], "method": "graded"})
    assert checked.json() == plain(sp.check(NEW, [OLD], method="graded"))
    differing = server.post("diff", {"old": OLD, "new": NEW, "method": "graded"})
    assert differing.json() == plain(sp.diff(OLD, NEW, method="graded"))
    assert server.post("check", {"text": OLD, "sources": OLD}).json()["verdict"] == "supported"


def test_check_takes_a_bound_and_a_refusal_with_no_sources(server):
    assumed = {"text": "The shop was damaged.", "sources": ["A fire broke out in the shop."]}
    answers = [server.post("check", assumed | {"min_support": p}).json() for p in (None, 1, 2)]
    assert [each.get("supported_share") for each in answers[:2]] == [1, 0]
    assert "min_support" in answers[2]["message"]
    refusal = server.post("check", {"text": "I don't know.", "sources": []})
    assert refusal.json()["verdict"] == "nothing_to_check"


def test_uploaded_files_are_read_and_named(server):
    docx, content = pytest.importorskip("docx"), io.BytesIO()
    document = docx.Document()
    document.add_paragraph(OLD)
    document.save(content)
    files = [
        ("sources", ("a.txt", b"Cats purr.")),
        ("sources", ("../lease.docx", content.getvalue())),
    ]
    [claim] = server.post("check", data={"text": OLD}, files=files).json()["claims"]
    assert (claim["verdict"], claim["evidence"][0]["file"]) == ("supported", "lease.docx")
    files = {"old": ("old.docx", content.getvalue()), "new": ("new.txt", NEW.encode("utf-16"))}
    assert [each["kind"] for each in server.post("diff", files=files).json()["changes"]] == [
        "weaker"
    ]


def test_a_text_that_names_a_file_is_only_a_text(server, glossary):
    answer = server.post("diff", {"old": str(glossary), "new": NEW, "method": "graded"})
    assert answer.ok and "power supply" not in answer.text


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("compare", {"a": OLD, "b": NEW}),
        ("check", {"text": NEW, "sources": [OLD]}),
        ("diff", {"old": OLD, "new": NEW}),
    ],
)
def test_a_report_comes_when_html_is_accepted(route, fields, server):
    response = server.post(route, fields, headers=HTML)
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"
    assert response.text.lstrip().startswith("<!DOCTYPE html>") and "tenant" in response.text


def test_the_schema_has_every_route_and_its_fields(server):
    paths = server.get("/openapi.json").json()["paths"]
    assert {*paths} == {
        "/healthz",
        *(f"/v1/{n}" for n in ("compare", "score", "prove", "check", "diff", "duties")),
    }
    takes = paths["/v1/check"]["post"]["requestBody"]["content"]
    assert takes["application/json"]["schema"]["required"] == ["text", "sources"]
    form = takes["multipart/form-data"]["schema"]["properties"]
    assert form["sources"]["items"]["format"] == form["text"]["format"] == "binary"
    assert "$ref" not in json.dumps(
        [each["post"]["requestBody"] for each in paths.values() if "post" in each]
    )


@pytest.mark.parametrize(
    ("route", "options", "cause", "words"),
    [
        ("compare", {"data": "{"}, "bad_request", "not JSON"),
        ("compare", {"data": b'{"a": "\xff"}'}, "bad_request", "UTF-8"),
        ("compare", {"data": "[" * 100_000}, "bad_request", "not JSON"),
        ("compare", {"json": [OLD, NEW]}, "bad_request", "object with a, b"),
        ("compare", {"json": {"a": OLD}}, "bad_request", "b: Field required"),
        (
            "compare",
            {"json": {"a": OLD, "b": 1}},
            "bad_request",
            "b: Input should be a valid string",
        ),
        ("compare", {"json": PAIR | {"glossary": "terms.csv"}}, "bad_request", "glossary: Extra"),
        ("compare", {"json": PAIR | {"method": "best"}}, "bad_request", "choose from graded"),
        ("score", {"json": {"pairs": [PAIR] * 1001}}, "bad_request", "at most 1000"),
        ("score", {"json": {"pairs": [PAIR, "ab"]}}, "bad_request", "pairs.1: a pair is"),
        ("prove", {"json": PAIR | {"b": ""}}, "bad_input", "b cannot be read"),
        ("check", {"json": {"text": OLD, "sources": []}}, "bad_input", "no source"),
        ("check", {"json": {"text": OLD, "sources": [OLD] * 101}}, "bad_request", "at most 100"),
        ("check", {"json": {"text": OLD, "sources": [" "]}}, "bad_input", "source 1 is empty"),
        (
            "diff",
            {"json": {"old": 7, "new": NEW}},
            "bad_request",
            "old:",
        ),
        (
            "diff",
            {"files": {"old": ("a.pdf", b"no"), "new": (None, NEW)}},
            "bad_input",
            "a.pdf is damaged",
        ),
        ("diff", {"files": [("old", (None, OLD))] * 2}, "bad_request", "more than once"),
        (
            "diff",
            {"data": "x", "headers": {"Content-Type": "multipart/form-data; boundary=b"}},
            "bad_request",
            "form cannot be read",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_request_is_told_why(route, options, cause, words, server):
    refused(server.post(route, **options), 422, cause, words)


def test_a_large_body_is_refused_whether_or_not_its_size_is_announced(server):
    refused(server.post("compare", PAIR | {"a": "x" * 2**21}), 413, "too_large", "2 MB")
    refused(server.post("score", data=iter([b" " * 2**20] * 3)), 413, "too_large", "2 MB")
    unsent = {"Content-Length": str(26 * 2**20)}
    refused(server.post("diff", data=iter([]), headers=unsent), 413, "too_large", "25 MB")


def test_a_client_that_sends_everything_before_it_reads_hears_the_refusal(server):
    headers = {"Connection": "close", "Authorization": f"Bearer {server.token}"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request("POST", "/v1/diff", b" " * 30 * 2**20, headers)
        assert connection.getresponse().status == 413


def test_an_unknown_route_is_refused_as_json(server):
    refused(server.post("query", {"goal": "true"}), 404, "no_route", "openapi.json")
    refused(server.get("/v1/compare"), 405, "no_route", "Not Allowed")


@pytest.mark.parametrize("given", [None, "Bearer wrong", "Basic a-secret", "Bearer é"])
def test_work_needs_the_token_and_the_page_does_not(given, server):
    headers = {"Authorization": given}
    refused(server.post("compare", PAIR, headers=headers), 401, "token", "Bearer")
    assert server.get("/", headers=headers).ok and server.get("/healthz", headers=headers).ok


@pytest.mark.parametrize(
    ("header", "value", "is_allowed"),
    [
        ("Host", "localhost:{port}", True),
        ("Host", "proofs.test", True),
        ("Host", "other.test", False),
        ("Host", "proofs.test.other.test", False),
        ("Host", "[", False),
        ("Origin", "http://127.0.0.1:{port}", True),
        ("Origin", "https://proofs.test", True),
        ("Origin", "https://other.test", False),
        ("Origin", "http://127.0.0.1:1", False),
        ("Origin", "null", False),
    ],
)
def test_only_known_hosts_and_origins_are_served(header, value, is_allowed, server):
    response = server.post("compare", PAIR, headers={header: value.format(port=server.port)})
    if is_allowed:
        assert response.ok
    else:
        refused(response, 403, header.lower(), "--allowed-host")


def test_nothing_that_was_sent_is_logged_or_stored(server):
    before = server.log
    server.post("compare?private", {"a": "Private words \ud800.", "b": "Private\0 words."})
    server.post("diff", files={"old": ("private.txt", b"\0" * 2**21), "new": (None, "Private.")})
    server.post(
        "check", data="private", headers={"Content-Type": "multipart/form-data; boundary=b"}
    )
    assert (server.log, list(server.scratch.iterdir())) == (before, [])


def test_a_server_that_others_can_reach_warns_unless_it_has_a_token():
    everywhere, here = map(ipaddress.ip_address, ("0.0.0.0", "127.0.0.1"))
    assert "SEMSIM_TOKEN" in "".join(_cautions(everywhere, None, ["proofs.test"]))
    assert "--allowed-host" in "".join(_cautions(everywhere, "secret", []))
    assert [*_cautions(everywhere, "secret", ["proofs.test"]), *_cautions(here, None, [])] == []


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = CliRunner().invoke(cli, ["serve", "--port", str(taken.getsockname()[1])])
    assert run.exit_code == 1 and "Choose another --port" in run.stderr


def test_sources_may_be_records(server):
    said = "The soup was very good."
    reviews = [{"stars": 1, "text": "The bread was stale."}, {"stars": 5, "text": said}]
    [claim] = server.post("check", {"text": said, "sources": reviews}).json()["claims"]
    assert (claim["verdict"], claim["evidence"][0]["where"]) == ("supported", "[1].text")
    files = {"sources": ("a.csv", f"Stars,Review\n5,{said}\n".encode())}
    [claim] = server.post("check", data={"text": said}, files=files).json()["claims"]
    assert (claim["verdict"], claim["evidence"][0]["where"]) == ("supported", "row 2, Review")
    files = {"sources": ("a.json", b'{"stars": ')}
    refused(server.post("check", data={"text": said}, files=files), 422, "bad_input", "line 1")


def test_versions_may_be_records(server):
    old = [{"plan": "Team", "price": 40}, {"plan": "Pro", "price": 90}]
    body = {"old": old, "new": [old[1], {"plan": "Team", "price": 45}], "method": "graded"}
    [change] = server.post("diff", body).json()["changes"]
    assert (change["new"][0]["where"], change["new"][0]["text"]) == ("[1].price", "45")


def test_duties_takes_a_text_or_a_file_and_a_party(server):
    wanted = [each.to_json() for each in sp.duties(OLD)]
    assert server.post("duties", {"document": OLD, "party": "the tenant"}).json() == wanted
    page = server.post("duties", files={"document": ("lease.md", OLD)}, headers=HTML)
    assert "Duties in lease.md" in page.text
    refused(server.post("duties", {"document": OLD, "party": "Ann"}), 422, "bad_input", "No party")
