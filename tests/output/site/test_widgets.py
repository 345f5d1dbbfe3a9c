from playwright.sync_api import expect

MISSION = "en/common-core/breach.html"


def press(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).dispatch_event("click")


def totals(page):
    return [int(text) for text in page.locator("[data-total]").all_text_contents()]


def width(page):
    return page.locator(".figure svg").bounding_box()["width"]


def test_layers_turn_on_and_off(read):
    page = read(MISSION)
    codes, lanes = (page.locator(f'.figure [data-layer="{one}"]') for one in ("codes", "lanes"))
    assert (codes.is_visible(), lanes.is_visible()) == (True, False)
    page.get_by_label("Codes").uncheck()
    page.get_by_label("Fire lanes").press("Space")
    assert (codes.is_visible(), lanes.is_visible()) == (False, True)
    page.reload()
    assert (codes.is_visible(), lanes.is_visible()) == (False, True)


def test_a_map_zooms_by_button_and_by_pinch(read):
    page = read(MISSION, has_touch=True)
    whole = width(page)
    press(page, "Zoom in")
    assert round(width(page) / whole, 1) == 1.6
    press(page, "Zoom out", 2)
    assert width(page) == whole

    session = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
        points = [{"x": 180 + side * reach, "y": 300, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("document.querySelector('.figure-view').scrollLeft > 300")
    assert round(width(page) / whole) == 3


def test_a_map_fills_the_screen_until_escape(read):
    page = read(MISSION)
    page.get_by_role("button", name="Full screen").click()
    assert page.locator(".figure").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
    assert page.locator(".masthead").evaluate("header => header.inert")
    page.keyboard.press("Escape")
    assert page.locator("[inert], .full").count() == 0


def test_the_checklist_lights_each_piece_in_turn(read):
    def is_lit(where, piece):
        ring = page.locator(f"{where} .spotlight").bounding_box()
        wall = page.locator(f'{where} [data-id="{piece}"]').bounding_box()
        return 0 < wall["y"] - ring["y"] < 10 and 0 < wall["x"] - ring["x"] < 10

    page = read(MISSION)
    assert is_lit(".checklist", "wall-100")
    page.get_by_label("Wall 100").check()
    page.reload()
    assert is_lit(".checklist", "wall-400") and is_lit(".figure", "wall-400")
    expect(page.locator(".to-come")).to_have_attribute("data-id", "wall-700")
    page.get_by_label("Wall 400").check()
    expect(page.locator(".checklist .spotlight")).to_be_in_viewport()
    page.get_by_label("Wall 700").check()
    expect(page.locator(".spotlight")).to_have_count(0)
    press(page, "Start again")
    expect(page.locator(".checklist output")).to_have_text("0 / 3")


def test_the_tracker_follows_a_game_and_survives_a_reload(read):
    page = read(MISSION)
    points = page.get_by_label("Attacker: CP", exact=True)
    assert totals(page) == [0, 20]
    expect(page.get_by_label("Attacker: Hold")).to_be_hidden()
    press(page, "Attacker: Drain, one more")
    assert totals(page) == [15, 5]

    press(page, "Attacker: CP, one fewer", 3)
    expect(points).to_have_text("0")
    press(page, "Move on", 2)
    expect(points).to_have_text("2")
    page.get_by_label("Defender: Hold").check()
    press(page, "Defender: Markers, one more", 4)
    assert totals(page) == [15, 40]

    page.reload()
    assert totals(page) == [15, 40]
    expect(page.locator("[data-round]")).to_have_text("Round 2 of 3 · Turn 1")
    expect(page.get_by_label("Defender: Markers", exact=True)).to_have_text("3")
    expect(points).to_have_text("2")

    press(page, "Move on", 2)
    expect(page.get_by_label("Defender: Hold")).not_to_be_checked()
    press(page, "Move on", 5)
    expect(page.locator("[data-round]")).to_have_text("End of the game")
    for line in ("Attacker: Major", "Attacker: Minor", "Defender: Major", "Defender: Painted"):
        page.get_by_label(line).check()
    assert totals(page) == [25, 50]

    page.get_by_role("link", name="Français").click()
    expect(page.locator("[data-round]")).to_have_text("Fin de la partie")
    assert totals(page) == [25, 50]


def test_a_line_stops_at_its_own_cap(read):
    page = read(MISSION)
    for expected in (5, 8):
        press(page, "Move on", 2)
        page.get_by_label("Attacker: Hold").check()
        assert totals(page) == [expected, 20]


def test_damaged_or_refused_storage_is_no_obstacle(read):
    page = read(MISSION)
    press(page, "Move on")
    page.get_by_label("Wall 100").check()
    odd = '{"game": {"scored": [null, {"turn": 0}], "counted": 1, "plan": "["}, "earlier": 2}'
    for damage in ("{", "7", '{"turn": "x", "marks": [null], "ticks": 3}', odd):
        page.evaluate("d => Object.keys(localStorage).forEach(k => localStorage[k] = d)", damage)
        page.reload()
        assert totals(page) == [0, 20]
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1; }})")
    page.reload()
    press(page, "Attacker: Drain, one more")
    assert totals(page) == [15, 5]
    expect(page.locator(".tracker").get_by_text("This browser is saving nothing")).to_be_visible()
    press(page, "Attacker: Drain, one more")
    assert totals(page) == [20, 0]


def test_cards_filter_by_phase_turn_and_cost(read):
    def shown():
        return page.locator(".card:visible .card-title a").all_text_contents()

    page = read("en/cards-boarding.html")
    assert page.locator('[data-facet="cost"] span').all_text_contents() == ["1", "2", "10"]
    page.get_by_label("move").check()
    assert shown() == ["Again", "Dash"]
    expect(page.get_by_role("heading", name="Enhancements")).to_be_hidden()
    page.get_by_label("either").check()
    assert shown() == ["Again"]
    page.get_by_label("fight").check()
    page.get_by_label("2", exact=True).check()
    page.reload()
    assert shown() == ["Counter"]
    expect(page.locator(".filter output")).to_have_text("Cards shown: 1 of 4")
    press(page, "Show all")
    page.get_by_label("Enhancements").check()
    assert shown() == ["Will"]
    expect(page.locator('[data-facet="phase"]')).to_be_hidden()

    page.goto(read.root + "en/common-core/dash.html")
    page.locator(".trail").get_by_role("link", name="Stratagems").click()
    expect(page.get_by_role("heading", name="Stratagems")).to_be_in_viewport()


def test_a_calculator_shows_the_answer_that_was_built(read):
    page = read("en/common-core/odds.html")
    answers = page.locator(".calculator dd:visible")
    expect(answers).to_have_text(["4 v 0", "36%"])
    page.get_by_label("Attack").select_option("10")
    page.locator('[data-step="1"]').last.click(click_count=3)
    expect(answers).to_have_text(["10 v 2", "90%"])
    page.get_by_label("Attack").select_option("0")
    expect(answers).to_have_text(["0 v 2"])
