// A heat map of each detector's recall for each attack class.
#include "ui/charts/heat_map.h"
#include "ui/compare/comparison.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QScrollArea>

namespace flowsieve {

namespace {

class ClassesTab : public CompareTab
{
public:
    ClassesTab()
    {
        m_map->setTitle(Tr::tr("Recall by attack class"));
        m_map->setPlaceholder(Tr::tr("There are no labelled attacks among the tested rows."));
        setBody(rowOf({{scrolling(m_map)}}));
        connect(m_map, &HeatMap::cellActivated, this, [this](int row, int column) {
            FlowView view = comparison().contenders[row].flows();
            view.label = Label::Attack;
            view.group = {{FlowKey::Class}, m_map->grid().columns[column]};
            emit flowsRequested(view);
        });
    }

private:
    void showComparison() override
    {
        constexpr qsizetype mostClasses = 40;
        HeatGrid grid{.rows = comparison().names(),
                      .values = {measureTitle(Measure::Recall), ValueFormat::Share, {}, 0, 1}};
        std::vector<std::map<QString, Confusion>> byContender;
        for (const Contender& contender : comparison().contenders) {
            auto& classes = byContender.emplace_back();
            for (const auto& [name, counts] :
                 attackClasses(contender.evaluation().tested, contender.result().scores,
                               contender.flagging().threshold)) {
                classes[name] = counts;
                grid.columns.append(name);
            }
        }
        grid.columns.removeDuplicates();
        if (grid.columns.size() > mostClasses) {
            grid.columns.resize(mostClasses);
            grid.columnTitle = Tr::tr("The %1 largest classes").arg(mostClasses);
        }
        for (auto& classes : byContender) {
            for (const QString& name : std::as_const(grid.columns)) {
                const Confusion& counts = classes[name];
                grid.cells.push_back({counts.flaggedShare(Label::Attack).value_or(noValue),
                                      {},
                                      Tr::tr("%1 of %2")
                                          .arg(countText(counts.count(Label::Attack, true)),
                                               countText(counts.count(Label::Attack)))});
            }
        }
        m_map->setGrid(std::move(grid));
    }

    HeatMap* m_map = new HeatMap;
};

} // namespace

CompareTab* makeClassesTab()
{
    return new ClassesTab;
}

} // namespace flowsieve
