// ROC and precision–recall curves, each with a dot where the detector's threshold is.
#include "ui/charts/line_chart.h"
#include "ui/compare/comparison.h"
#include "ui/widgets/layouts.h"

namespace flowsieve {

namespace {

class CurvesTab : public CompareTab
{
public:
    CurvesTab()
    {
        const auto shareAxis = [](Measure measure, Axis::Spacing spacing = Axis::Spacing::Linear) {
            return Axis{measureTitle(measure), ValueFormat::Share, spacing, 0, 1};
        };
        m_roc->setTitle(Tr::tr("ROC curves"));
        m_roc->setAxes(shareAxis(Measure::FalseAlarms, Axis::Spacing::SquareRoot),
                       shareAxis(Measure::Recall));
        m_precision->setTitle(Tr::tr("Precision–recall curves"));
        m_precision->setAxes(shareAxis(Measure::Recall), shareAxis(Measure::Precision));
        for (LineChart* chart : {m_roc, m_precision})
            chart->setPlaceholder(Tr::tr("Curves need both benign rows and attacks."));
        setBody(rowOf({{m_roc, 1}, {m_precision, 1}}, 24));
    }

private:
    void showComparison() override
    {
        std::vector<LineSeries> roc;
        std::vector<LineSeries> precision;
        for (const Contender& contender : comparison().contenders) {
            const Ranking& ranking = contender.result().ranking;
            if (ranking.roc.isEmpty())
                continue;
            const auto curve = [&](const QList<QPointF>& points, QPointF operating) {
                return LineSeries{
                    contender.name, {points.begin(), points.end()}, {}, operating, contender.tone};
            };
            const Confusion counts = contender.confusion();
            const double recall = counts.flaggedShare(Label::Attack).value();
            const auto caught = static_cast<double>(counts.count(Label::Attack, true));
            const auto falseAlarms = static_cast<double>(counts.count(Label::Benign, true));
            roc.push_back(curve(ranking.roc, {counts.flaggedShare(Label::Benign).value(), recall}));
            precision.push_back(
                curve(ranking.precisionRecall, {recall, caught / std::max(caught + falseAlarms, 1.0)}));
        }
        m_roc->setSeries(std::move(roc));
        m_precision->setSeries(std::move(precision));
    }

    LineChart* m_roc = new LineChart;
    LineChart* m_precision = new LineChart;
};

} // namespace

CompareTab* makeCurvesTab()
{
    return new CurvesTab;
}

} // namespace flowsieve
