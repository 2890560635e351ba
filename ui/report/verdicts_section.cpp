// What the analyst has decided.
#include "ui/report/sections.h"
#include "ui/theme/text.h"

#include <algorithm>

namespace flowsieve::report {

namespace {

struct JudgedIncident
{
    Judgement judgement;
    qint64 flows = 0;
    QString title;
};

/// Flows with the same verdict and note need not be one event, so they are grouped as alerts are.
std::vector<JudgedIncident> judgedIncidents(const Subject& subject, const Task& task)
{
    std::vector<JudgedIncident> entries;
    for (const auto& [judgement, rows] : subject.verdicts) {
        const Table flows = fetchRows(subject.workspace, subject.run.testedOn, rows, mattersToIncidents);
        const std::vector<float> alike(rows.size(), 1);
        for (const Incident& incident : groupIncidents(flows, indices(rows.size()), alike, 0, task))
            entries.push_back({judgement, std::ssize(incident.rows), incident.title});
    }
    return entries;
}

} // namespace

QString verdictTotalsText(const Subject& subject)
{
    std::map<Verdict, qint64> totals;
    for (const auto& [judgement, rows] : subject.verdicts)
        totals[judgement.verdict] += std::ssize(rows);
    totals.erase(Verdict::None);
    QStringList parts;
    for (const auto& [verdict, count] : totals)
        parts.append(Tr::tr("%1 “%2”").arg(countText(count), verdictTitle(verdict)));
    return parts.isEmpty() ? QString() : Tr::tr("Rows with a verdict so far: %1.").arg(parts.join(u", "));
}

void addVerdicts(Content& content, const Subject& subject, const Task& task)
{
    constexpr std::size_t mostEntries = 200;
    if (subject.verdicts.empty())
        return;
    std::vector<JudgedIncident> entries = judgedIncidents(subject, task);
    std::ranges::stable_sort(entries, {}, [](const JudgedIncident& entry) {
        const Verdict verdict = entry.judgement.verdict;
        return std::tuple(verdict == Verdict::None, verdict, -entry.flows);
    });
    QString lead = Tr::tr("Rows of one incident with the same verdict and note are listed together.");
    if (entries.size() > mostEntries) {
        lead += u' '
                + Tr::tr("These are the first %1 of %2.")
                      .arg(countText(mostEntries), countText(std::ssize(entries)));
        entries.resize(mostEntries);
    }

    Grid grid{{{Tr::tr("Verdict")}, {Tr::tr("Rows"), Cell::Number}, {Tr::tr("Traffic")}, {Tr::tr("Note")}},
              {},
              {10, 10, 38}};
    for (const auto& [judgement, flows, title] : entries) {
        grid.rows.push_back({{verdictTitle(judgement.verdict), Cell::Text, true},
                             {countText(flows), Cell::Number},
                             {title},
                             {judgement.note}});
    }
    content.add(Heading{Tr::tr("Verdicts and notes"), lead});
    content.add(grid);
}

void addAllowRules(Content& content, const Subject& subject)
{
    Grid grid{{{Tr::tr("Rule")}, {Tr::tr("Reason")}}, {}, {58}};
    for (const KeptFilter& rule : listFilters(subject.workspace, FilterUse::AllowRule))
        grid.rows.push_back({{rule.text, Cell::Code}, {rule.name}});
    if (grid.rows.empty())
        return;
    qint64 hidden = subject.confusionOf(subject.detector).flagged();
    for (const Incident& incident : subject.incidents)
        hidden -= std::ssize(incident.rows);
    content.add(Heading{Tr::tr("Allow rules"),
                        Tr::tr("Traffic that is known to be good. These rules keep %1 of the alerts out of "
                               "the incidents, but not out of the other figures.")
                            .arg(countText(hidden))});
    content.add(grid);
}

} // namespace flowsieve::report
