#include "core/ingest/class_draw.h"

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/ingest/labels.h"

#include <algorithm>
#include <limits>

namespace flowsieve {

namespace {

/// "Benign" names the benign rows whatever the file calls them.
bool namesClass(const QString& name, std::string_view className)
{
    const std::string text = name.toStdString();
    return labelKey(text) == labelKey(className) || (namesBenign(text) && namesBenign(className));
}

} // namespace

ClassDraw::ClassDraw(ClassCut cut)
    : m_cut(std::move(cut))
{}

void ClassDraw::add(const Table& chunk)
{
    std::vector<Urn*> urnOfCode;
    for (const std::string_view className : chunk.classes.levels())
        urnOfCode.push_back(&urnOf(className));

    Rows admitted;
    for (Row row = 0; row < chunk.rowCount(); ++row) {
        Urn& urn = *urnOfCode[chunk.classes.codes()[row]];
        const std::uint64_t ticket = mix(mix(0, m_cut.seed), m_rowsSeen++);
        if (urn.tickets.size() == urn.room) {
            if (urn.room == 0 || ticket > urn.tickets.top())
                continue;
            urn.tickets.pop();
            ++m_losers;
        }
        urn.tickets.push(ticket);
        m_candidates.push_back({&urn, ticket});
        admitted.push_back(row);
    }
    if (m_table.columns.empty())
        m_table = Table::withFields(chunk.fields());
    m_table.append(chunk.select(admitted));
    if (2 * m_losers > m_candidates.size())
        dropLosers();
}

Table ClassDraw::finish(ImportSummary& summary) &&
{
    QStringList present;
    for (const ClassCount& entry : summary.classes)
        present.append(entry.name);
    for (const QString& name : m_cut.named.keys()) {
        if (std::ranges::none_of(
                present, [&](const QString& other) { return namesClass(name, other.toStdString()); })) {
            throw Error(
                present.isEmpty()
                    ? Tr::tr("There is no class “%1” to draw from: the rows have no labels.").arg(name)
                    : Tr::tr("There is no class “%1” to draw from. The classes are: %2.")
                          .arg(name, present.join(u", ")));
        }
    }
    dropLosers();
    if (m_table.rowCount() == 0)
        throw Error(Tr::tr("The counts per class leave no row."));
    if (qint64(m_table.rowCount()) == summary.rows)
        return std::move(m_table);

    summary.rowsBeforeCut = std::exchange(summary.rows, m_table.rowCount());
    for (ClassCount& entry : summary.classes) {
        const std::string name = entry.name.toStdString();
        entry.rows = std::min(entry.rows, qint64(urnOf(name).tickets.size()));
    }
    std::erase_if(summary.classes, [](const ClassCount& entry) { return entry.rows == 0; });
    sortByRows(summary.classes);
    return std::move(m_table);
}

ClassDraw::Urn& ClassDraw::urnOf(std::string_view className)
{
    const auto [entry, isNew] = m_urns.try_emplace(std::string(className));
    if (isNew) {
        qint64 room = m_cut.everyClass.value_or(std::numeric_limits<qint64>::max());
        for (const auto [name, count] : m_cut.named.asKeyValueRange())
            room = namesClass(name, className) ? count : room;
        entry->second.room = std::max<qint64>(room, 0);
    }
    return entry->second;
}

void ClassDraw::dropLosers()
{
    if (std::exchange(m_losers, 0) == 0)
        return;
    const auto lost = [](const Candidate& candidate) {
        return candidate.ticket > candidate.urn->tickets.top();
    };
    Rows winners = indices(m_candidates.size());
    std::erase_if(winners, [&](Row row) { return lost(m_candidates[row]); });
    std::erase_if(m_candidates, lost);
    m_table = m_table.select(winners);
}

} // namespace flowsieve
