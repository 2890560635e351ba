#include "core/evaluate/ranking.h"

#include <algorithm>
#include <cmath>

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

    double precision() const { return caught / (caught + falseAlarms); }
};

/// From the highest threshold to the lowest. Rows with equal scores are flagged together.
class Cuts
{
public:
    void add(const Ranked& row)
    {
        if (m_cuts.empty() || row.score != m_lastScore)
            m_cuts.push_back(m_cuts.empty() ? Cut() : m_cuts.back());
        ++(row.attack ? m_cuts.back().caught : m_cuts.back().falseAlarms);
        m_lastScore = row.score;
    }

    bool hasBothLabels() const { return !m_cuts.empty() && all().caught > 0 && all().falseAlarms > 0; }

    void addMeasures(FoldValues& values) const
    {
        double area = 0;
        double averagePrecision = 0;
        double caughtAtOnePercent = 0;
        for (Cut before; const Cut& cut : m_cuts) {
            area += (cut.falseAlarms - before.falseAlarms) * (cut.caught + before.caught) / 2;
            averagePrecision += (cut.caught - before.caught) * cut.precision();
            if (100 * cut.falseAlarms <= all().falseAlarms)
                caughtAtOnePercent = cut.caught;
            before = cut;
        }
        values[Measure::Auroc].push_back(area / (all().caught * all().falseAlarms));
        values[Measure::AveragePrecision].push_back(averagePrecision / all().caught);
        values[Measure::RecallAtOnePercent].push_back(caughtAtOnePercent / all().caught);
    }

    void addCurves(Ranking& ranking) const
    {
        // The square root keeps more points at few false alarms, where detectors are told apart.
        const auto lengthTo = [this](const Cut& cut) {
            return std::floor(500
                              * (std::sqrt(cut.falseAlarms / all().falseAlarms) + cut.caught / all().caught));
        };
        ranking.roc.append({0, 0});
        for (std::size_t index = 0; index < m_cuts.size(); ++index) {
            const Cut& cut = m_cuts[index];
            if (index > 0 && index + 1 < m_cuts.size() && lengthTo(cut) == lengthTo(m_cuts[index + 1])
                && lengthTo(cut) == lengthTo(m_cuts[index - 1]))
                continue;
            ranking.roc.append({cut.falseAlarms / all().falseAlarms, cut.caught / all().caught});
            ranking.precisionRecall.append({cut.caught / all().caught, cut.precision()});
        }
    }

private:
    const Cut& all() const { return m_cuts.back(); }

    std::vector<Cut> m_cuts;
    float m_lastScore = 0;
};

} // namespace

Ranking rank(const TestedRows& tested, std::span<const float> scores)
{
    std::vector<Ranked> rows;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (tested.labels[row] != Label::Unknown)
            rows.push_back({scores[row], tested.folds[row], tested.labels[row] == Label::Attack});
    }
    std::ranges::sort(rows, std::greater(), &Ranked::score);

    Cuts pooled;
    std::vector<Cuts> folds(tested.foldCount);
    for (const Ranked& row : rows) {
        pooled.add(row);
        folds[row.fold].add(row);
    }
    FoldValues values;
    for (const Cuts& fold : folds) {
        if (fold.hasBothLabels())
            fold.addMeasures(values);
    }
    Ranking ranking{summarise(values)};
    if (pooled.hasBothLabels())
        pooled.addCurves(ranking);
    return ranking;
}

} // namespace flowsieve
