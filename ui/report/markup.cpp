#include "ui/report/markup.h"

#include "core/base/tr.h"
#include "ui/report/histogram_svg.h"
#include "ui/theme/text.h"

#include <QFile>

namespace flowsieve::report {

namespace {

QString resource(const char* name)
{
    QFile file(QStringLiteral(":/report/") + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Nothing if there is no text.
QString element(const char* tag, const QString& style, const QString& text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<%1 class=\"%2\">%3</%1>").arg(QLatin1String(tag), style, escaped(text));
}

QString table(const char* style, const QString& rows)
{
    return QStringLiteral("<table class=\"%1\" width=\"100%\" cellspacing=\"0\">%2</table>")
        .arg(QLatin1String(style), rows);
}

QString tableRow(const QString& cells)
{
    return "<tr>" + cells + "</tr>\n";
}

QString tableCell(const QString& style, int percent, const QString& markup)
{
    const QString width = percent > 0 ? QStringLiteral(" width=\"%1%\"").arg(percent) : QString();
    return QStringLiteral("<td class=\"%1\"%2>%3</td>").arg(style, width, markup);
}

/// Equal cells with gaps between them.
QString sideBySide(const QString& style, const QStringList& parts)
{
    constexpr int gap = 2;
    const int count = static_cast<int>(parts.size());
    QStringList cells;
    for (const QString& part : parts)
        cells.append(tableCell(style, (100 - gap * (count - 1)) / count, part));
    return table("spread", tableRow(cells.join(tableCell("gap", gap, {}))));
}

QString barMarkup(double share)
{
    const int percent = qRound(100 * share);
    return table("bar",
                 tableRow((percent > 0 ? tableCell("filled", percent, "&nbsp;") : QString())
                          + (percent < 100 ? tableCell("track", 100 - percent, "&nbsp;") : QString())));
}

QString gridRow(const std::vector<Cell>& cells, const QString& style, std::span<const int> percents)
{
    const QStringList kinds{"text", "muted", "number", "code"};
    QString markup;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Cell& cell = cells[column];
        markup += tableCell(style + u' ' + kinds[cell.kind] + (cell.stressed ? " stressed" : ""),
                            column < percents.size() ? percents[column] : 0,
                            cell.bar ? barMarkup(*cell.bar) : escaped(cell.text));
    }
    return tableRow(markup);
}

QString matrixCell(const char* style, const QString& name, qint64 count, qint64 others)
{
    constexpr int percent = 42;
    const QString share = shareText(static_cast<double>(count) / static_cast<double>(count + others));
    return tableCell(QStringLiteral("quadrant ") + style, percent,
                     element("div", "count", countText(count))
                         + element("div", "small", count + others > 0 ? name + " · " + share : name));
}

QString matrixMarkup(const NamedMatrix& matrix)
{
    const auto edge = [](const QString& text) { return tableCell("edge", 0, escaped(text)); };
    const ConfusionCells& cells = matrix.cells;
    return element("div", "stressed", matrix.name)
           + table("matrix",
                   tableRow(edge({}) + edge(Tr::tr("Passed")) + edge(Tr::tr("Flagged")))
                       + tableRow(
                           edge(Tr::tr("Benign"))
                           + matrixCell("right", Tr::tr("Correct"), cells.correctlyPassed, cells.falseAlarms)
                           + matrixCell("wrong", Tr::tr("False alarms"), cells.falseAlarms,
                                        cells.correctlyPassed))
                       + tableRow(edge(Tr::tr("Attack"))
                                  + matrixCell("wrong", Tr::tr("Missed"), cells.missed, cells.caught)
                                  + matrixCell("right", Tr::tr("Caught"), cells.caught, cells.missed)));
}

struct BlockMarkup
{
    QString operator()(const Masthead& masthead) const
    {
        return element("h1", "title", masthead.title) + element("p", "muted", masthead.subtitle);
    }

    QString operator()(const Heading& heading) const
    {
        return element(heading.level == Heading::Section ? "h2" : "h3", "title", heading.text)
               + element("p", "muted", heading.lead);
    }

    QString operator()(const Paragraph& paragraph) const
    {
        return paragraph.kind == Paragraph::Plain
                   ? element("p", "prose", paragraph.text)
                   : table("spread", tableRow(tableCell("caveat", 0, escaped(paragraph.text))));
    }

    QString operator()(const Figures& row) const
    {
        QStringList tiles;
        for (const Figure& figure : row.figures) {
            tiles.append(element("div", "small", figure.name) + element("div", "figure", figure.value)
                         + element("div", "small", figure.detail));
        }
        return sideBySide("tile", tiles);
    }

    QString operator()(const Grid& grid) const
    {
        QString rows;
        if (!grid.header.empty())
            rows = "<thead>" + gridRow(grid.header, "head", grid.percents) + "</thead>";
        for (const std::vector<Cell>& cells : grid.rows)
            rows += gridRow(cells, "body", grid.percents);
        return table("grid", rows);
    }

    QString operator()(const Matrices& row) const
    {
        QStringList parts;
        for (const NamedMatrix& matrix : row.matrices)
            parts.append(matrixMarkup(matrix));
        parts.resize(std::max<qsizetype>(parts.size(), 2));
        return sideBySide("half", parts);
    }

    QString operator()(const Histogram& histogram) const { return svgOf(histogram); }

    QString operator()(const IncidentCard& card) const
    {
        QString markup = "<div>" + element("span", "rank", u'#' + countText(card.rank)) + " &nbsp; "
                         + element("span", "subject", card.title);
        if (!card.verdict.isEmpty())
            markup += " &nbsp; " + element("span", "verdict", u'\u00a0' + card.verdict + u'\u00a0');
        markup += "</div>" + element("div", "small", card.facts);
        for (const QString& reason : card.reasons)
            markup += element("div", "reason", "• " + reason);
        return table("card", tableRow(tableCell("incident", 0, markup + element("div", "note", card.note))));
    }
};

} // namespace

QString escaped(const QString& text)
{
    return shownText(text).toHtmlEscaped();
}

QString markupOf(const Block& block)
{
    return std::visit(BlockMarkup(), block);
}

QString styleSheet()
{
    return resource("report.css");
}

QByteArray htmlOf(const Content& content)
{
    QString body;
    for (const Block& block : content.blocks)
        body += "<div class=\"block\">" + markupOf(block) + "</div>\n";
    return resource("page.html")
        .arg(escaped(content.title), styleSheet(), body, Tr::tr("en", "the code of this language"))
        .toUtf8();
}

} // namespace flowsieve::report
