from tests.support.player import friends


def test_a_french_ledger_is_sent_in_the_form_that_excel_splits_in_any_locale(server):
    (host,) = friends(server, "Zoé", start=False)
    with host.http() as http:
        ledger = http.get(f"/api/tables/{host.table_id}/ledger.csv?lang=fr")
    assert ledger.headers["content-type"] == "text/csv; charset=utf-16"
    assert ledger.content.decode("utf-16").splitlines()[1] == '"Zoé"\t1000\t1000\t0'


def test_an_arabic_ledger_names_a_bot_as_the_table_does(server):
    (host,) = friends(server, "Zoé", start=False)
    host.do("add_bot")
    (bot,) = [row for row in host.rail["ledger"] if row["bot"]]
    with host.http() as http:
        ledger = http.get(f"/api/tables/{host.table_id}/ledger.csv?lang=ar").text
    assert (bot["name_ar"] in ledger, bot["name"] in ledger) == (True, False)
