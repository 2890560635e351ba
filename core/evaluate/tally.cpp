#include "core/evaluate/tally.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr std::array everyLabel{Label::Benign, Label::Attack, Label::Unknown};

void addMeasures(const Confusion& fold, FoldValues& values)
{
    const auto add = [&](Measure measure, qint64 part, qint64 whole) {
        if (whole > 0)
            values[measure].push_back(static_cast<double>(part) / static_cast<double>(whole));
    };
    const qint64 attacks = fold.count(Label::Attack);
    const qint64 benign = fold.count(Label::Benign);
    const qint64 caught = fold.count(Label::Attack, true);
    const qint64 falseAlarms = fold.count(Label::Benign, true);

    add(Measure::FlaggedShare, fold.flagged(), fold.total());
    add(Measure::FalseAlarms, falseAlarms, benign);
    add(Measure::Specificity, benign - falseAlarms, benign);
    add(Measure::Recall, caught, attacks);
    add(Measure::Accuracy, caught + benign - falseAlarms, attacks + benign);
    add(Measure::Prevalence, attacks, attacks + benign);
    add(Measure::DetectedShare, caught, attacks + benign);
    if (attacks > 0 && benign > 0) {
        add(Measure::Precision, caught, std::max<qint64>(caught + falseAlarms, 1));
        add(Measure::F1, 2 * caught, caught + falseAlarms + attacks);
    }
}

template <typename Codes>
std::vector<Confusion> countBy(const Codes& codes, std::size_t groups, const TestedRows& tested,
                               std::span<const float> scores, float threshold)
{
    std::vector<Confusion> counts(groups);
    for (std::size_t row = 0; row < scores.size(); ++row)
        counts[codes[row]].add(tested.labels[row], scores[row] > threshold);
    return counts;
}

} // namespace

qint64 Confusion::flagged() const
{
    return count(Label::Benign, true) + count(Label::Attack, true) + count(Label::Unknown, true);
}

qint64 Confusion::total() const
{
    return count(Label::Benign) + count(Label::Attack) + count(Label::Unknown);
}

std::optional<double> Confusion::flaggedShare(Label label) const
{
    if (count(label) == 0)
        return std::nullopt;
    return static_cast<double>(count(label, true)) / static_cast<double>(count(label));
}

Confusion& Confusion::operator+=(const Confusion& other)
{
    for (const Label label : everyLabel) {
        for (const bool flag : {false, true})
            m_counts[static_cast<std::size_t>(label)][flag] += other.count(label, flag);
    }
    return *this;
}

Scorecard tally(const TestedRows& tested, std::span<const float> scores, float threshold)
{
    Confusion overall;
    FoldValues values;
    for (const Confusion& fold : countBy(tested.folds, tested.foldCount, tested, scores, threshold)) {
        overall += fold;
        addMeasures(fold, values);
    }
    return {overall, summarise(values)};
}

std::vector<GroupTally> breakDown(const TestedRows& tested, const TextCells& groups,
                                  std::span<const float> scores, float threshold)
{
    const std::vector<Confusion> counts =
        countBy(groups.codes(), groups.levels().size(), tested, scores, threshold);
    std::vector<GroupTally> tallies;
    for (std::size_t code = 0; code < counts.size(); ++code) {
        if (counts[code].total() > 0)
            tallies.push_back({toQString(groups.levels()[code]), counts[code]});
    }
    std::ranges::sort(tallies, {}, [](const GroupTally& group) {
        return std::pair(-group.confusion.total(), QStringView(group.name));
    });
    return tallies;
}

std::vector<GroupTally> attackClasses(const TestedRows& tested, std::span<const float> scores,
                                      float threshold)
{
    std::vector<GroupTally> classes = breakDown(tested, tested.classes, scores, threshold);
    std::erase_if(classes, [](const GroupTally& group) { return group.confusion.count(Label::Attack) == 0; });
    return classes;
}

Confusion disagreements(const ScoredRows& flagging, const ScoredRows& passing)
{
    Confusion counts;
    const Rows& others = passing.tested.rows;
    for (std::size_t index = 0, other = 0; index < flagging.tested.size(); ++index) {
        const Row row = flagging.tested.rows[index];
        while (other < others.size() && others[other] < row)
            ++other;
        if (other < others.size() && others[other] == row)
            counts.add(flagging.tested.labels[index], flagging.scores[index] > flagging.threshold
                                                          && passing.scores[other] <= passing.threshold);
    }
    return counts;
}

} // namespace flowsieve
