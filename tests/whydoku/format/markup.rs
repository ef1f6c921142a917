//! HTML as web pages write it, and the corners of XML.

use whydoku::ReadCause::*;

use super::*;

/// A table of `P`, in whose cells `?` stands for the digit or for nothing.
fn table(cell: &str) -> String {
    let row = format!("<tr>{}</tr>", format!("<td>{cell}</td>").repeat(9));
    format!("<table\n class=grid>\n{}</table>", grid(P, &row.replace('#', "&num;"), ""))
}

#[track_caller]
fn assert_shows_p(cell: &str) {
    assert_eq!(table(cell).parse::<whydoku::Position>(), P.parse(), "{cell}");
}

#[test]
fn a_tag_ends_where_html_says() {
    assert_shows_p("<input oninput='if(this.value.length>1)cut()' value = '?' disabled>");
    assert_shows_p("<b title='</table>'>?</b><!-- > 7 -->");
    assert_shows_p("&ZeroWidthSpace;?&NonBreakingSpace;<script>if (a<b) put('<td>1')</script>");
}

#[test]
fn what_is_hidden_is_not_read() {
    let marks = "<tr><td>1<td>2<td>3<tr><td>4<td>5<td>6<tr><td>7<td>8<td>9</table>";
    for cell in [
        "?<div style='display:none'>123456789</div>",
        "<div STYLE='color: red; Display: None'><div>1</div><div>2</div></div><div>?</div>",
        "<span hidden>12<input value=3></span><img hidden>?",
        "<input type=hidden value=4>?",
        "<select><option>1<option selected>?<option>2</select>",
        &format!("?<table hidden>{marks}"),
        &format!("<p style='visibility:hidden'><table>{marks}</p>?"),
    ] {
        assert_shows_p(cell);
    }
}

#[test]
fn marks_that_only_a_style_sheet_hides_are_an_error() {
    let error = Err((3, 5, NotACell("5123456789".into())));
    assert_eq!(read(table("?<i class=marks>123456789</i>")), [error]);
}

#[test]
fn a_caption_is_the_label() {
    let captioned = table("?").replace("grid>", "grid><caption><b>Caf&eacute;</b> 7</caption>");
    assert_eq!(labels(captioned), ["Café 7"]);
}

#[test]
fn a_huge_table_is_refused_and_reading_goes_on() {
    let text = format!("<table><tr>\n{}</table>\n{P}", format!("{:1023}\n", "<p>").repeat(4096));
    assert_eq!(read(text), [Err((1, 1, DocumentTooLarge(4 << 20))), ok(P)]);
}

#[test]
fn the_text_of_an_xml_element_may_come_in_parts() {
    let (first, rest) = (&P[1..40], &P[40..]);
    let game = format!("<game name='R&D'>&#53;{first}<!-- half --><![CDATA[{rest}]]></game>");
    let xml = format!("<?xml version='1.0' encoding='windows-1251'?><games>{game}</games>");
    assert_reads(&xml, &[P]);
    assert_eq!(labels(xml), ["R&D"]);
}

#[test]
fn xml_that_breaks_off_is_placed() {
    let start = format!("<?xml version='1.0'?>\n<a><game data='{P}'/>\n");
    for (rest, column) in [(" </b>", 2), (" <game data=5/></a>", 2), ("</a> more", 6)] {
        assert_eq!(read(format!("{start}{rest}")), [ok(P), Err((3, column, Malformed))], "{rest}");
    }
}
