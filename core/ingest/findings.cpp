#include "core/ingest/findings.h"

#include "core/base/tr.h"
#include "core/ingest/cell_text.h"
#include "core/ingest/input_limits.h"

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

Finding& entryFor(std::vector<Finding>& findings, Finding::Kind kind, const QString& column)
{
    const auto found = std::ranges::find_if(
        findings, [&](const Finding& finding) { return finding.kind == kind && finding.column == column; });
    return found != findings.end() ? *found : findings.emplace_back(Finding{kind, column});
}

QString excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    const QString start = printable(text.substr(0, longest));
    return text.size() > longest ? start + u'…' : start;
}

QString headline(Finding::Kind kind)
{
    switch (kind) {
    case Finding::RaggedRow:
        return Tr::tr("Rows skipped for having too few or too many cells");
    case Finding::OpenQuote:
        return Tr::tr("Rows skipped for a quote that is never closed");
    case Finding::BrokenJson:
        return Tr::tr("Rows skipped for not being a JSON object");
    case Finding::NotARecord:
        return Tr::tr("Rows skipped for holding totals or no number at all");
    case Finding::OtherEvent:
        return Tr::tr("Records skipped for not being flows");
    case Finding::Title:
        return Tr::tr("Lines above the table left out");
    case Finding::RepeatedHeader:
        return Tr::tr("Repeated headers left out");
    case Finding::EmptyCell:
        return Tr::tr("Empty cells");
    case Finding::InfiniteCell:
        return Tr::tr("Infinite cells");
    case Finding::UnreadableCell:
        return Tr::tr("Unreadable cells, taken as missing");
    case Finding::AmbiguousNumber:
        return Tr::tr("Numbers taken as missing until you choose the decimal mark");
    case Finding::AmbiguousDate:
        return Tr::tr("Dates taken as missing until you choose whether day or month comes first");
    case Finding::LateKey:
        return Tr::tr("Values left out because the first records do not have their key");
    case Finding::SurplusClass:
        return Tr::tr("Rows whose class was merged into one, past the limit of %1 classes")
            .arg(limits::classes);
    case Finding::DayNumber:
        return Tr::tr("Times read as a spreadsheet's day numbers");
    }
    return {};
}

QString shortList(QStringList items, qint64 total)
{
    constexpr qsizetype shown = 5;
    items = items.mid(0, shown);
    if (total > items.size())
        items.append(QStringLiteral("…"));
    return items.join(u", ");
}

QString sentenceFor(const std::vector<const Finding*>& ofOneKind, bool nameFiles)
{
    qint64 count = 0;
    QStringList columns;
    for (const Finding* finding : ofOneKind) {
        count += finding->count;
        if (!finding->column.isEmpty())
            columns.append(finding->column);
    }
    const Finding& first = *ofOneKind.front();
    QStringList places;
    for (const Place& place : first.places) {
        const QString line = QString::number(place.line);
        places.append(nameFiles ? Tr::tr("%1 of %2").arg(line, place.file) : line);
    }

    QString where = (count == 1 ? Tr::tr("line %1") : Tr::tr("lines %1")).arg(shortList(places, count));
    if (!first.example.isEmpty())
        where = Tr::tr("%1; the first is “%2”").arg(where, first.example);
    const QString amount =
        columns.isEmpty()
            ? QString::number(count)
            : Tr::tr("%1 in %2").arg(QString::number(count), shortList(columns, columns.size()));
    return Tr::tr("%1: %2 (%3).").arg(headline(first.kind), amount, where);
}

} // namespace

Tally::Tally(QString file)
    : m_file(std::move(file))
{}

void Tally::add(Finding::Kind kind, qint64 line, std::string_view text, const QString& column)
{
    if (m_findings.empty() || m_findings[m_latest].kind != kind || m_findings[m_latest].column != column) {
        const Finding& entry = entryFor(m_findings, kind, column);
        m_latest = &entry - m_findings.data();
    }
    Finding& finding = m_findings[m_latest];
    if (finding.count++ == 0)
        finding.example = excerpt(text);
    if (finding.places.size() < Finding::placesKept)
        finding.places.push_back({m_file, line});
}

void Tally::addTo(std::vector<Finding>& findings) const
{
    for (const Finding& ours : m_findings) {
        Finding& total = entryFor(findings, ours.kind, ours.column);
        if (total.count == 0)
            total.example = ours.example;
        total.count += ours.count;
        total.places.insert(total.places.end(), ours.places.begin(), ours.places.end());
        total.places.resize(std::min(total.places.size(), Finding::placesKept));
    }
}

QStringList sentencesFor(const std::vector<Finding>& findings, bool nameFiles)
{
    std::map<Finding::Kind, std::vector<const Finding*>> byKind;
    for (const Finding& finding : findings)
        byKind[finding.kind].push_back(&finding);
    QStringList sentences;
    for (const auto& [kind, ofOneKind] : byKind)
        sentences.append(sentenceFor(ofOneKind, nameFiles));
    return sentences;
}

} // namespace flowsieve
