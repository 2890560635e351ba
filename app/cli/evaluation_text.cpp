#include "app/cli/evaluation_report.h"
#include "app/cli/terminal.h"

#include <algorithm>

namespace flowsieve::cli {

namespace {

using TextRows = QList<QStringList>;

/// A table with one column for each detector.
class DetectorTable
{
public:
    DetectorTable(const Evaluation& evaluation, const QString& title)
        : m_evaluation(evaluation)
        , m_rows{QStringList(title) + evaluation.settings.detectorNames()}
    {}

    void addRow(const QString& name, const std::function<QString(std::size_t detector)>& cell)
    {
        QStringList row(name);
        for (std::size_t detector = 0; detector < m_evaluation.detectors.size(); ++detector)
            row.append(cell(detector));
        m_rows.append(row);
    }

    void addMeasure(const QString& name, std::span<const Measures> byDetector, Measure measure)
    {
        if (byDetector.front().contains(measure)) {
            addRow(name, [&](std::size_t detector) {
                return percentText(byDetector[detector].at(measure), m_evaluation.tested.foldCount > 1);
            });
        }
    }

    /// Empty if no row was added.
    QString text() const { return m_rows.size() > 1 ? textTable(m_rows) : QString(); }

private:
    const Evaluation& m_evaluation;
    TextRows m_rows;
};

QString measuresText(const Evaluation& evaluation)
{
    const std::vector<DetectorResult>& results = evaluation.detectors;
    std::vector<Measures> measures(results.size());
    std::ranges::transform(results, measures.begin(),
                           [&](const DetectorResult& result) { return evaluation.measures(result); });

    DetectorTable table(evaluation, evaluation.tested.foldCount > 1 ? Tr::tr("%, mean ± sd") : "%");
    table.addRow(Tr::tr("Regime"), [&](std::size_t index) { return regimeTitle(results[index].regime); });
    const bool hasPromise =
        std::ranges::any_of(results, [](const auto& result) { return result.promise.has_value(); });
    const Measure observed =
        measures.front().contains(Measure::FalseAlarms) ? Measure::FalseAlarms : Measure::FlaggedShare;
    for (const Measure measure : allMeasures()) {
        table.addMeasure(measureTitle(measure), measures, measure);
        if (measure == observed && hasPromise) {
            table.addRow(Tr::tr("Promised"), [&](std::size_t index) {
                const std::optional<Promise>& promise = results[index].promise;
                return percentText(promise ? std::optional(promise->budget) : std::nullopt);
            });
        }
    }
    table.addRow(Tr::tr("Also in training"),
                 [&](std::size_t index) { return percentText(results[index].repeatedShare); });
    table.addRow(Tr::tr("Seconds to fit"), [&](std::size_t index) {
        return QStringLiteral("%L1").arg(results[index].fitSeconds, 0, 'f', 1);
    });
    table.addRow(Tr::tr("Rows scored a second"),
                 [&](std::size_t index) { return QString::number(results[index].rowsPerSecond, 'f', 0); });
    return table.text();
}

QString confusionText(const Evaluation& evaluation)
{
    std::vector<Confusion> counts;
    counts.reserve(evaluation.detectors.size());
    for (const DetectorResult& result : evaluation.detectors)
        counts.push_back(tally(evaluation.tested, result.scores, 0).overall);
    DetectorTable table(evaluation, Tr::tr("Rows"));
    const auto add = [&](Label label, bool flagged, const QString& name) {
        if (counts.front().count(label) > 0)
            table.addRow(name, [&](std::size_t index) {
                return QString::number(counts[index].count(label, flagged));
            });
    };
    add(Label::Attack, true, Tr::tr("Attacks flagged"));
    add(Label::Attack, false, Tr::tr("Attacks missed"));
    add(Label::Benign, true, Tr::tr("Benign flagged"));
    add(Label::Benign, false, Tr::tr("Benign passed"));
    add(Label::Unknown, true, Tr::tr("Unlabelled flagged"));
    add(Label::Unknown, false, Tr::tr("Unlabelled passed"));
    return table.text();
}

/// The flagged share of each group's rows that have this label.
QString groupsText(const Evaluation& evaluation, const TextCells& groups, Label label, const QString& title)
{
    std::vector<std::vector<GroupTally>> tallies;
    tallies.reserve(evaluation.detectors.size());
    for (const DetectorResult& result : evaluation.detectors)
        tallies.push_back(breakDown(evaluation.tested, groups, result.scores, 0));
    DetectorTable table(evaluation, title);
    for (std::size_t group = 0; group < tallies.front().size(); ++group) {
        const GroupTally& first = tallies.front()[group];
        if (first.confusion.count(label) > 0) {
            table.addRow(
                QStringLiteral("%1 (%2)").arg(first.name, QString::number(first.confusion.count(label))),
                [&](std::size_t index) {
                    return percentText(tallies[index][group].confusion.flaggedShare(label));
                });
        }
    }
    return table.text();
}

QString sweepText(const Evaluation& evaluation, Measure measure)
{
    DetectorTable table(evaluation, Tr::tr("%1 in %, at").arg(measureTitle(measure)));
    for (const SweepPoint& point : evaluation.sweep) {
        QStringList values;
        for (std::size_t axis = 0; axis < point.values.size(); ++axis)
            values.append(SweepAxis{evaluation.settings.sweep[axis].parameter, {point.values[axis]}}.text());
        table.addMeasure(values.join(u' '), point.measures, measure);
    }
    return table.text();
}

} // namespace

QString suspectsText(std::span<const Suspect> suspects)
{
    if (suspects.empty())
        return {};
    constexpr qsizetype longestFilter = 300;
    QStringList lines{
        Tr::tr("Suspect training rows. To train without them, give their filter to --exclude-if:")};
    for (const Suspect& suspect : suspects) {
        lines << QStringLiteral("  %1 (%2)").arg(suspect.description, QString::number(suspect.rows));
        lines << "    "
                     + (suspect.filter.size() <= longestFilter
                            ? suspect.filter
                            : Tr::tr("Their filter is long, and --json gives it. --trim 0.01 leaves them out "
                                     "too."));
    }
    return lines.join(u'\n');
}

QString reportText(const EvaluationReport& report)
{
    const Evaluation& evaluation = report.evaluation;
    QString heading =
        Tr::tr("%1 rows tested: %2.").arg(QString::number(evaluation.tested.size()), report.method);
    if (!evaluation.settings.layers.widths.empty() && evaluation.settings.usesLayers())
        heading += u' ' + Tr::tr("Layers %1.").arg(evaluation.settings.layers.text());
    for (const DetectorResult& result : evaluation.detectors) {
        if (!result.chosen.lists.isEmpty())
            heading +=
                u'\n' + Tr::tr("%1 worked with: %2.").arg(result.detector.name(), result.chosen.text());
    }

    QStringList sections{
        heading, measuresText(evaluation), confusionText(evaluation),
        groupsText(evaluation, evaluation.tested.classes, Label::Attack, Tr::tr("Recall in %, by class"))};
    if (const QString& name = report.groupsName; !name.isEmpty()) {
        sections << groupsText(evaluation, report.groups, Label::Attack,
                               Tr::tr("Recall in %, by %1").arg(name))
                 << groupsText(evaluation, report.groups, Label::Benign,
                               Tr::tr("False alarms in %, by %1").arg(name))
                 << groupsText(evaluation, report.groups, Label::Unknown,
                               Tr::tr("Unlabelled rows flagged in %, by %1").arg(name));
    }
    if (!evaluation.sweep.empty()) {
        for (const Measure measure : {Measure::F1, Measure::Recall, Measure::FalseAlarms})
            sections << sweepText(evaluation, measure);
        const bool hasAttacks = evaluation.sweep.front().measures.front().contains(Measure::Recall);
        sections << (hasAttacks ? Tr::tr("The best point of a sweep is picked by test labels, so its figures "
                                         "are optimistic.")
                                : sweepText(evaluation, Measure::FlaggedShare));
    }
    sections << suspectsText(evaluation.suspects);
    sections.removeAll(QString());
    return sections.join(u"\n\n");
}

} // namespace flowsieve::cli
