// The first page: what was found, in a few figures and sentences, and when.
#include "core/features/row_times.h"
#include "core/triage/timeline.h"
#include "ui/report/sections.h"
#include "ui/theme/text.h"
#include "ui/widgets/row_kind.h"
#include "ui/widgets/run_text.h"

#include <algorithm>
#include <cmath>

namespace flowsieve::report {

namespace {

QString shareOf(qint64 part, qint64 whole)
{
    return shareText(static_cast<double>(part) / static_cast<double>(whole));
}

Figures headlineFigures(const Subject& subject, const Confusion& counts)
{
    Figures row{
        {{holdsPackets(subject.tested.summary) ? Tr::tr("Packets examined") : Tr::tr("Flows examined"),
          countText(counts.total()), subject.tested.summary.format},
         {Tr::tr("Flagged"), countText(counts.flagged()),
          Tr::tr("%1 of all").arg(shareOf(counts.flagged(), counts.total()))},
         {Tr::tr("Incidents"), countText(std::ssize(subject.incidents)), Tr::tr("of related alerts")}}};
    const auto addShare = [&](Label label, const QString& name) {
        if (const std::optional<double> share = counts.flaggedShare(label)) {
            row.figures.push_back(
                {name, shareText(*share),
                 Tr::tr("%1 of %2")
                     .arg(countText(counts.count(label, true)), countText(counts.count(label)))});
        }
    };
    addShare(Label::Attack, Tr::tr("Attacks caught"));
    addShare(Label::Benign, Tr::tr("False alarms"));
    return row;
}

/// An incident is dismissed once each of its alerts has been judged benign.
QStringList leadingIncidentSentences(const Subject& subject, const Confusion& counts)
{
    const VerdictSheet sheet(subject.tested.summary.rows, subject.verdicts);
    const auto isDismissed = [&](const Incident& incident) {
        return std::ranges::all_of(incident.rows,
                                   [&](Row row) { return sheet[row].verdict == Verdict::Benign; });
    };
    const qint64 dismissed = std::ranges::count_if(subject.incidents, isDismissed);
    QStringList sentences;
    if (dismissed > 0) {
        sentences << Tr::tr("Incidents dismissed as benign: %1 of %2.")
                         .arg(countText(dismissed), countText(std::ssize(subject.incidents)));
    }
    if (const auto first = std::ranges::find_if_not(subject.incidents, isDismissed);
        first != subject.incidents.end()) {
        sentences << (dismissed > 0
                          ? Tr::tr("Of the others, “%1” stands out most, with %2 of the alerts.")
                          : Tr::tr("The incident that stands out most is “%1”, with %2 of the alerts."))
                         .arg(first->title, shareOf(std::ssize(first->rows), counts.flagged()));
    }
    return sentences;
}

QString findingText(const Subject& subject, const Confusion& counts)
{
    const auto flagged = static_cast<int>(counts.flagged());
    QStringList sentences((holdsPackets(subject.tested.summary)
                               ? Tr::tr("Of %1 packets, %Ln were flagged as unusual.", nullptr, flagged)
                               : Tr::tr("Of %1 flows, %Ln were flagged as unusual.", nullptr, flagged))
                              .arg(countText(counts.total())));
    sentences << leadingIncidentSentences(subject, counts);
    if (counts.count(Label::Attack) > 0 && counts.flagged() > counts.count(Label::Unknown, true)) {
        sentences << Tr::tr("By the labels in the data, %1 of the alerts are attacks, and %Ln attack rows "
                            "were missed.",
                            nullptr, static_cast<int>(counts.count(Label::Attack, false)))
                         .arg(shareOf(counts.count(Label::Attack, true),
                                      counts.flagged() - counts.count(Label::Unknown, true)));
    } else if (!hasLabels(counts)) {
        sentences << Tr::tr("The data has no labels, so a flag means that a row is unusual, not that it is "
                            "known to be an attack.");
    }
    sentences << learningText(subject) << verdictTotalsText(subject);
    return sentences.join(u' ').trimmed();
}

/// Round times between the two, placed from 0 to 1.
std::vector<Tick> timeMarks(double first, double last)
{
    constexpr double mostMarks = 7;
    constexpr double day = 86'400;
    double step = std::ceil((last - first) / mostMarks / day) * day;
    for (const double shorter : {43'200, 21'600, 10'800, 7200, 3600, 1800, 600, 300, 120, 60}) {
        if ((last - first) / shorter <= mostMarks)
            step = shorter;
    }
    std::vector<Tick> marks;
    for (double index = std::ceil(first / step); index * step <= last; ++index) {
        const QString text = minuteText(index * step);
        marks.push_back(
            {(index * step - first) / (last - first), step >= day ? text.left(10) : text.right(5)});
    }
    return marks;
}

} // namespace

QString minuteText(double seconds)
{
    constexpr double latest = 253'402'300'799; // the end of the year 9999
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::clamp(seconds, 0.0, latest)))
        .toUTC()
        .toString(u"yyyy-MM-dd HH:mm");
}

void addSummary(Content& content, const Subject& subject)
{
    const Confusion counts = subject.confusionOf(subject.detector);
    content.add(Heading{Tr::tr("Summary")});
    content.add(Paragraph{findingText(subject, counts)});
    content.add(headlineFigures(subject, counts));

    QStringList caveats = subject.evaluation.notes;
    if (subject.run.isOptimistic(subject.detector)) {
        caveats << Tr::tr("A setting or the threshold was picked with the test labels in view, so these "
                          "figures are optimistic.");
    }
    if (!caveats.isEmpty())
        content.add(Paragraph{caveats.join(u' '), Paragraph::Caveat});
}

void addTimeline(Content& content, const Subject& subject)
{
    const std::vector<Field>& fields = subject.tested.summary.fields;
    const std::optional<std::size_t> clock = clockAmong(fields);
    if (!clock)
        return;
    const Table flows = fetchRows(subject.workspace, subject.run.testedOn, subject.evaluation.tested.rows,
                                  [&](const Field& field) { return field == fields[*clock]; });
    const std::vector<float>& scores = subject.evaluation.detectors[subject.detector].scores;
    const Rows rows = indices(scores.size());
    Rows alerts;
    std::ranges::copy_if(
        rows, std::back_inserter(alerts),
        [&, threshold = subject.flagging().threshold](Row row) { return scores[row] > threshold; });
    const Timeline timeline = Timeline::of(flows, rows, alerts);
    const double end = timeline.edge(timeline.binCount());
    if (!timeline.hasTimes || end - timeline.start <= 60)
        return;

    const Series all{Tr::tr("All"), Tone::Unlabelled, {timeline.all.begin(), timeline.all.end()}};
    const Series flagged{Tr::tr("Flagged"), Tone::Attack, {timeline.flagged.begin(), timeline.flagged.end()}};
    content.add(Heading{Tr::tr("Traffic over time"),
                        Tr::tr("From %1 to %2 UTC.").arg(minuteText(timeline.start), minuteText(end)),
                        Heading::Subsection});
    const auto addChart = [&](const QString& axis, std::vector<Series> series) {
        content.add(Histogram{{axis.arg(durationText(timeline.step)), ValueFormat::Whole},
                              std::move(series),
                              timeMarks(timeline.start, end)});
    };
    // Few flagged flows would be a flat line under the others.
    if (const double most = std::ranges::max(flagged.values);
        most > 0 && most < std::ranges::max(all.values) / 10) {
        addChart(Tr::tr("Rows per %1"), {all});
        addChart(Tr::tr("Alerts per %1"), {flagged});
    } else {
        addChart(Tr::tr("Rows per %1"), {all, flagged});
    }
}

} // namespace flowsieve::report
