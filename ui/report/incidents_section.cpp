// The incidents that matter most.
#include "core/operations/explain.h"
#include "ui/report/sections.h"
#include "ui/theme/text.h"
#include "ui/widgets/row_kind.h"

#include <algorithm>

namespace flowsieve::report {

namespace {

constexpr std::size_t mostIncidents = 10;

QString spanText(const TimeSpan& span)
{
    const QString first = minuteText(span.first);
    const QString last = minuteText(span.last);
    if (first == last)
        return Tr::tr("%1 UTC").arg(first);
    return Tr::tr("%1 to %2 UTC").arg(first, first.left(10) == last.left(10) ? last.right(5) : last);
}

/// The class that most of the rows have; empty without labels.
QString leadingClassText(const TestedRows& tested, const Rows& rows)
{
    std::map<std::string_view, qint64> counts;
    for (const Row row : rows)
        ++counts[tested.classes[std::ranges::lower_bound(tested.rows, row) - tested.rows.begin()]];
    const auto& [name, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (name.empty())
        return {};
    const QString text = QString::fromUtf8(name);
    return count == std::ssize(rows)
               ? Tr::tr("labelled %1").arg(text)
               : Tr::tr("%1 labelled %2").arg(shareText(double(count) / double(rows.size())), text);
}

QString factsText(const Incident& incident, const Subject& subject)
{
    const auto count = static_cast<int>(incident.rows.size());
    QStringList facts{holdsPackets(subject.tested.summary) ? Tr::tr("%Ln packets", nullptr, count)
                                                           : Tr::tr("%Ln flows", nullptr, count),
                      incident.span ? spanText(*incident.span) : QString(),
                      Tr::tr("highest score %1").arg(numberText(incident.peakScore, 3)),
                      leadingClassText(subject.evaluation.tested, incident.rows)};
    facts.removeAll(QString());
    return facts.join(u" · ");
}

/// The verdict that most of the incident's judged flows have, and its note.
void addJudgement(IncidentCard& card, const Incident& incident, const VerdictSheet& sheet)
{
    for (const auto& [judgement, rows] : sheet.standingOf(incident.rows)) {
        if (judgement == Judgement())
            continue;
        card.verdict = verdictTitle(judgement.verdict);
        if (!card.verdict.isEmpty() && rows.size() < incident.rows.size())
            card.verdict = Tr::tr("%1: %2 of them").arg(card.verdict, countText(std::ssize(rows)));
        card.note = judgement.note;
        return;
    }
}

} // namespace

void addIncidents(Content& content, const Subject& subject, const Task& task)
{
    const std::span top =
        std::span(subject.incidents).first(std::min(mostIncidents, subject.incidents.size()));
    if (top.empty())
        return;
    QString lead =
        Tr::tr("Related alerts, ranked by how unusual and how many they are. The reasons are "
               "those of each incident's most unusual alert, beside the normal traffic most like it.");
    if (top.size() < subject.incidents.size()) {
        lead += u' '
                + Tr::tr("These are the first %1 of %2.")
                      .arg(countText(std::ssize(top)), countText(std::ssize(subject.incidents)));
    }
    content.add(Heading{Tr::tr("Top incidents"), lead});
    const VerdictSheet sheet(subject.tested.summary.rows, subject.verdicts);
    Rows strangest(top.size());
    std::ranges::transform(top, strangest.begin(), &Incident::strangest);
    const Explanations explanations =
        RunExplainer(subject.workspace, subject.flagging())
            .explain(subject.workspace, fetchRows(subject.workspace, subject.run.testedOn, strangest),
                     strangest, 1, task);
    for (int rank = 0; const Incident& incident : top) {
        const std::shared_ptr<const Explanation>& explanation = explanations[rank];
        IncidentCard card{.rank = ++rank, .title = incident.title, .facts = factsText(incident, subject)};
        if (explanation)
            card.reasons = explanation->sentences(QLocale());
        addJudgement(card, incident, sheet);
        content.add(card);
    }
}

} // namespace flowsieve::report
