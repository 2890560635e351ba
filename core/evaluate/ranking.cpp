#include "core/evaluate/ranking.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flowsieve {

namespace {

struct Ranked
{
    float score;
    std::uint8_t fold;
    bool attack;
};

/// What is flagged at a threshold just below one of the scores.
struct Cut
{
    double caught = 0;
    double falseAlarms = 0;

    void add(const Ranked& row) { ++(row.attack ? caught : falseAlarms); }
    double precision() const { return caught / (caught + falseAlarms); }
    bool operator==(const Cut&) const = default;
};

/// Follows the cuts from the highest threshold to the lowest. Rows with equal scores are flagged together.
class Descent
{
public:
    /// Every row is counted before the first is passed.
    void count(const Ranked& row) { m_all.add(row); }
    bool hasBothLabels() const { return m_all.caught > 0 && m_all.falseAlarms > 0; }

    void pass(const Ranked& row)
    {
        if (m_next != m_last && row.score != m_lastScore)
            closeCut();
        m_next.add(row);
        m_lastScore = row.score;
        if (m_next == m_all)
            closeCut();
    }

    void addMeasures(FoldValues& values) const
    {
        values[Measure::Auroc].push_back(m_area / (m_all.caught * m_all.falseAlarms));
        values[Measure::AveragePrecision].push_back(m_precisions / m_all.caught);
        values[Measure::RecallAtOnePercent].push_back(m_caughtAtOnePercent / m_all.caught);
    }

    void addCurves(Ranking& ranking) const
    {
        ranking.roc.append({0, 0});
        for (const Cut& cut : m_shown) {
            ranking.roc.append({cut.falseAlarms / m_all.falseAlarms, cut.caught / m_all.caught});
            ranking.precisionRecall.append({cut.caught / m_all.caught, cut.precision()});
        }
    }

private:
    void closeCut()
    {
        m_area += (m_next.falseAlarms - m_last.falseAlarms) * (m_next.caught + m_last.caught) / 2;
        m_precisions += (m_next.caught - m_last.caught) * m_next.precision();
        if (100 * m_next.falseAlarms <= m_all.falseAlarms)
            m_caughtAtOnePercent = m_next.caught;
        m_last = m_next;

        // The curves show the first and the last cut of each short stretch. The square root keeps more of
        // them at few false alarms, where detectors are told apart.
        const double stretch = std::floor(
            500 * (std::sqrt(m_last.falseAlarms / m_all.falseAlarms) + m_last.caught / m_all.caught));
        m_cutsInStretch = std::exchange(m_stretch, stretch) == stretch ? m_cutsInStretch + 1 : 1;
        (m_cutsInStretch > 2 ? m_shown.back() : m_shown.emplace_back()) = m_last;
    }

    Cut m_all;
    Cut m_last; ///< The latest that is complete.
    Cut m_next;
    float m_lastScore = 0;

    double m_area = 0;
    double m_precisions = 0;
    double m_caughtAtOnePercent = 0;

    std::vector<Cut> m_shown;
    double m_stretch = -1;
    std::size_t m_cutsInStretch = 0;
};

} // namespace

Ranking rank(const TestedRows& tested, std::span<const float> scores)
{
    std::vector<Ranked> rows;
    rows.reserve(scores.size());
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (tested.labels[row] != Label::Unknown)
            rows.push_back({scores[row], tested.folds[row], tested.labels[row] == Label::Attack});
    }
    std::ranges::sort(rows, std::greater(), &Ranked::score);

    Descent pooled;
    std::vector<Descent> folds(tested.foldCount);
    for (const Ranked& row : rows) {
        pooled.count(row);
        folds[row.fold].count(row);
    }
    if (!pooled.hasBothLabels())
        return {};
    for (const Ranked& row : rows) {
        pooled.pass(row);
        if (folds[row.fold].hasBothLabels())
            folds[row.fold].pass(row);
    }
    FoldValues values;
    for (const Descent& fold : folds) {
        if (fold.hasBothLabels())
            fold.addMeasures(values);
    }
    Ranking ranking{summarise(values)};
    pooled.addCurves(ranking);
    return ranking;
}

} // namespace flowsieve
