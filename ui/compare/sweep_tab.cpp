// The chosen run's sweep: lines over one setting, or a heat map over two.
#include "core/evaluate/sweep.h"
#include "ui/charts/heat_map.h"
#include "ui/charts/line_chart.h"
#include "ui/compare/comparison.h"
#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/run_text.h"

#include <QComboBox>

namespace flowsieve {

namespace {

QStringList valueTexts(const SweepAxis& axis)
{
    QStringList texts;
    for (const double value : axis.values)
        texts.append(axis.parameter->shownText(value));
    return texts;
}

class SweepTab : public CompareTab
{
public:
    SweepTab()
    {
        m_lines->setTitle(Tr::tr("Sweep"));
        m_lines->setPlaceholder(
            Tr::tr("The chosen run has no sweep. Set one up on the Train page, or run a study."));
        m_map->setTitle(Tr::tr("Sweep"));
        m_controls = widgetWith(rowOf({{m_measure},
                                       {m_detector},
                                       {mutedLabel(Tr::tr("Click a point to start a run from it. Picked by "
                                                          "test labels, it will be marked as optimistic.")),
                                        1}}));
        setBody(columnOf({{m_controls}, {m_lines, 1}, {m_map, 1}}, 6));

        for (const QComboBox* box : {m_measure, m_detector})
            connect(box, &QComboBox::activated, this, &SweepTab::showChart);
        connect(m_lines, &LineChart::pointActivated, this, [this](int, int index) { pick(index); });
        connect(m_map, &HeatMap::cellActivated, this, [this](int row, int column) {
            pick(axes().size() == 1 ? column : row * m_map->grid().columns.size() + column);
        });
    }

private:
    const Evaluation& evaluation() const { return *comparison().runs.front().evaluation; }
    const std::vector<SweepAxis>& axes() const { return evaluation().settings.sweep; }
    Measure measure() const { return static_cast<Measure>(m_measure->currentData().toInt()); }

    void showComparison() override
    {
        const QVariant chosen = m_measure->currentData();
        m_measure->clear();
        for (const Measure available : comparison().available(allMeasures()))
            m_measure->addItem(measureTitle(available), static_cast<int>(available));
        m_measure->setCurrentIndex(std::max(m_measure->findData(chosen), 0));
        m_detector->clear();
        m_detector->addItems(evaluation().settings.detectorNames());
        m_detector->setVisible(axes().size() == 2);
        m_controls->setHidden(axes().empty());
        showChart();
    }

    void showChart()
    {
        // Choices have no order for a line to follow.
        const bool asMap =
            axes().size() == 2 || (axes().size() == 1 && axes().front().parameter->kind == Parameter::Choice);
        m_lines->setHidden(asMap);
        m_map->setVisible(asMap);
        m_lines->clear();
        if (asMap)
            showMap();
        else if (!axes().empty())
            showLines();
    }

    void showLines()
    {
        const SweepAxis& axis = axes().front();
        const bool spansDecades = axis.values.front() > 0 && axis.values.back() / axis.values.front() >= 50;
        m_lines->setAxes({axis.parameter->translatedTitle(),
                          axis.parameter->kind == Parameter::Whole ? ValueFormat::Whole : ValueFormat::Number,
                          spansDecades ? Axis::Spacing::Logarithmic : Axis::Spacing::Linear},
                         {measureTitle(measure()), ValueFormat::Share});
        std::vector<LineSeries> all;
        for (const QString& name : evaluation().settings.detectorNames()) {
            LineSeries series{name};
            for (const SweepPoint& point : evaluation().sweep) {
                const Measures& measures = point.measures.at(all.size());
                series.points.emplace_back(point.values.at(0), meanOf(measures, measure()));
                series.errors.push_back(deviationOf(measures, measure(), evaluation()));
            }
            all.push_back(std::move(series));
        }
        m_lines->setSeries(std::move(all));
    }

    void showMap()
    {
        HeatGrid grid{.columns = valueTexts(axes().back()),
                      .columnTitle = axes().back().parameter->translatedTitle(),
                      .values = {measureTitle(measure()), ValueFormat::Share}};
        const auto addCellsOf = [&](std::size_t detector) {
            for (const SweepPoint& point : evaluation().sweep)
                grid.cells.push_back({meanOf(point.measures.at(detector), measure()),
                                      measureText(point.measures.at(detector), measure(), evaluation())});
        };
        if (axes().size() == 2) {
            grid.rows = valueTexts(axes().front());
            grid.rowTitle = axes().front().parameter->translatedTitle();
            addCellsOf(m_detector->currentIndex());
        } else {
            grid.rows = evaluation().settings.detectorNames();
            for (std::size_t detector = 0; detector < evaluation().detectors.size(); ++detector)
                addCellsOf(detector);
        }
        m_map->setGrid(std::move(grid));
    }

    void pick(qsizetype index)
    {
        const SweepPoint& point = evaluation().sweep.at(index);
        Settings picked = settingsAt(evaluation().settings, point);
        picked.optimistic = point.measures.front().contains(Measure::Recall);
        emit settingsRequested(picked, comparison().runs.front().info.testSet());
    }

    QComboBox* m_measure = comboBox(Tr::tr("Measure"), 12);
    QComboBox* m_detector = comboBox(Tr::tr("Detector"), 14);
    QWidget* m_controls = nullptr;
    LineChart* m_lines = new LineChart;
    HeatMap* m_map = new HeatMap;
};

} // namespace

CompareTab* makeSweepTab()
{
    return new SweepTab;
}

} // namespace flowsieve
