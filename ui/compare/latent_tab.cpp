// The chosen run's latent space, flattened to two dimensions and coloured by class.
#include "ui/charts/scatter_plot.h"
#include "ui/compare/comparison.h"
#include "ui/widgets/layouts.h"

namespace flowsieve {

namespace {

class LatentTab : public CompareTab
{
public:
    LatentTab()
    {
        m_plot->setTitle(Tr::tr("Latent space"));
        m_plot->setPlaceholder(Tr::tr("The chosen run trained no autoencoder."));
        setBody(rowOf({{m_plot}}));
        connect(m_plot, &ScatterPlot::pointActivated, this, [this](int group, int index) {
            FlowView view = comparison().contenders.front().flows();
            view.row = m_rows[group][index];
            emit flowsRequested(view);
        });
    }

private:
    void showComparison() override
    {
        const Evaluation& evaluation = *comparison().runs.front().evaluation;
        const TestedRows& tested = evaluation.tested;
        // Attacks come last, so that they are drawn on top.
        std::map<std::pair<bool, std::string_view>, std::vector<ProjectedRow>> byClass;
        for (const ProjectedRow& point : evaluation.projection) {
            if (const std::size_t index =
                    std::ranges::lower_bound(tested.rows, point.row) - tested.rows.begin();
                index < tested.size())
                byClass[{tested.labels[index] == Label::Attack, tested.classes[index]}].push_back(point);
        }

        constexpr std::array notBlue{5, 1, 2, 3, 7, 8, 9, 10, 11}; // blue is for benign rows
        std::vector<ScatterGroup> groups;
        m_rows.clear();
        for (int attacks = 0; const auto& [key, points] : byClass) {
            const auto& [isAttack, name] = key;
            ScatterGroup& group = groups.emplace_back(
                ScatterGroup{name.empty() ? Tr::tr("Unlabelled") : QString::fromUtf8(name)});
            group.tone = isAttack       ? seriesTone(notBlue[attacks++ % notBlue.size()])
                         : name.empty() ? Tone::Unlabelled
                                        : Tone::Benign;
            Rows& rows = m_rows.emplace_back();
            for (const ProjectedRow& point : points) {
                group.points.push_back(point.place);
                rows.push_back(point.row);
            }
        }
        m_plot->setGroups(groups,
                          {Tr::tr("First principal component, in a sample of the first fold's tested rows")},
                          {Tr::tr("Second principal component")});
    }

    ScatterPlot* m_plot = new ScatterPlot;
    std::vector<Rows> m_rows;
};

} // namespace

CompareTab* makeLatentTab()
{
    return new LatentTab;
}

} // namespace flowsieve
