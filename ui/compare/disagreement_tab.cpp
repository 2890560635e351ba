// For every two detectors, the flows that one flags and the other passes.
#include "ui/charts/heat_map.h"
#include "ui/compare/comparison.h"
#include "ui/jobs/job_runner.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/run_text.h"

#include <QScrollArea>

namespace flowsieve {

namespace {

HeatCell flaggedOnlyBy(const Contender& flagging, const Contender& passing)
{
    if (&flagging == &passing || flagging.run.info.testedOn != passing.run.info.testedOn)
        return {};
    const Confusion counts =
        disagreements({flagging.evaluation().tested, flagging.result().scores, flagging.flagging().threshold},
                      {passing.evaluation().tested, passing.result().scores, passing.flagging().threshold});
    const bool labelled = hasLabels(counts);
    return {static_cast<double>(counts.flagged()), countText(counts.flagged()),
            labelled ? Tr::tr("%1 attack, %2 benign")
                           .arg(countText(counts.count(Label::Attack, true)),
                                countText(counts.count(Label::Benign, true)))
                     : QString()};
}

HeatGrid disagreementGrid(const Comparison& comparison, const Task& task)
{
    if (comparison.contenders.size() < 2)
        return {};
    HeatGrid grid{comparison.names(),
                  comparison.names(),
                  {},
                  Tr::tr("Flagged by"),
                  Tr::tr("but passed by"),
                  {Tr::tr("Rows"), ValueFormat::Whole, Axis::Spacing::SquareRoot, 0}};
    for (const Contender& flagging : comparison.contenders) {
        for (const Contender& passing : comparison.contenders) {
            task.check();
            grid.cells.push_back(flaggedOnlyBy(flagging, passing));
        }
    }
    return grid;
}

class DisagreementTab : public CompareTab
{
public:
    DisagreementTab()
    {
        m_map->setTitle(Tr::tr("Disagreements"));
        setBody(rowOf({{scrolling(m_map)}}));
        connect(m_map, &HeatMap::cellActivated, this, [this](int row, int column) {
            FlowView view = comparison().contenders[row].flows();
            view.flagged = true;
            view.disagreesWith = comparison().contenders[column].flagging();
            emit flowsRequested(view);
        });
    }

private:
    void showComparison() override
    {
        m_map->setGrid({});
        m_map->setPlaceholder(comparison().contenders.size() < 2
                                  ? Tr::tr("It takes two detectors to disagree. Train more, or add a run.")
                                  : Tr::tr("Counting…"));
        m_counter.start([shown = sharedComparison()](Task& task) { return disagreementGrid(*shown, task); },
                        [this](HeatGrid grid) { m_map->setGrid(std::move(grid)); });
    }

    HeatMap* m_map = new HeatMap;
    JobRunner m_counter{this};
};

} // namespace

CompareTab* makeDisagreementTab()
{
    return new DisagreementTab;
}

} // namespace flowsieve
