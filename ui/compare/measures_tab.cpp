// The main measures as grouped bars, with their deviation over the folds.
#include "ui/charts/grouped_bars.h"
#include "ui/compare/comparison.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/run_text.h"

namespace flowsieve {

namespace {

class MeasuresTab : public CompareTab
{
public:
    MeasuresTab()
    {
        m_bars->setTitle(Tr::tr("Measures"));
        setBody(rowOf({{m_bars}}));
        connect(m_bars, &GroupedBars::barActivated, this, [this](int group, int series) {
            FlowView view = comparison().contenders[series].flows();
            narrowToFlowsBehind(m_measures[group], view);
            emit flowsRequested(view);
        });
    }

private:
    void showComparison() override
    {
        m_measures =
            comparison().available({Measure::F1, Measure::Recall, Measure::Precision, Measure::FalseAlarms,
                                    Measure::Auroc, Measure::RecallAtOnePercent});
        if (m_measures.empty())
            m_measures = {Measure::FlaggedShare};
        QStringList groups;
        for (const Measure measure : m_measures)
            groups.append(measureTitle(measure));

        std::vector<BarSeries> all;
        for (const Contender& contender : comparison().contenders) {
            BarSeries& series = all.emplace_back(BarSeries{.name = contender.name, .tone = contender.tone});
            for (const Measure measure : m_measures) {
                series.values.push_back(meanOf(contender.measures(), measure));
                series.errors.push_back(deviationOf(contender.measures(), measure, contender.evaluation()));
            }
        }
        m_bars->setBars(groups, std::move(all));
    }

    GroupedBars* m_bars = new GroupedBars;
    std::vector<Measure> m_measures;
};

} // namespace

CompareTab* makeMeasuresTab()
{
    return new MeasuresTab;
}

} // namespace flowsieve
