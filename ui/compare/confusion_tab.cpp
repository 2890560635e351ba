// The contenders' confusion matrices, side by side.
#include "ui/compare/comparison.h"
#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/run_text.h"

#include <QGridLayout>
#include <QScrollArea>

namespace flowsieve {

namespace {

class ConfusionTab : public CompareTab
{
public:
    ConfusionTab() { setBody(rowOf({{m_area}})); }

private:
    void showComparison() override
    {
        const int count = static_cast<int>(comparison().contenders.size());
        const int columns = std::clamp(count, 2, 4);
        auto* grid = new QGridLayout;
        grid->setContentsMargins({});
        grid->setSpacing(16);
        for (int index = 0; index < count; ++index)
            grid->addLayout(matrixOf(comparison().contenders[index]), index / columns, index % columns);
        for (int column = 0; column < columns; ++column)
            grid->setColumnStretch(column, 1);
        grid->setRowStretch(grid->rowCount(), 1);
        m_area->setWidget(widgetWith(grid));
        m_area->widget()->setAutoFillBackground(false);
    }

    QLayout* matrixOf(const Contender& contender)
    {
        auto* matrix = new ConfusionMatrix;
        matrix->setTitle(contender.name);
        matrix->setPlaceholder(Tr::tr("The tested rows have no labels."));
        matrix->setFixedHeight(fontMetrics().height() * 10);
        if (const Confusion counts = contender.confusion(); hasLabels(counts))
            matrix->setCounts(cellsOf(counts));
        connect(matrix, &ConfusionMatrix::cellActivated, this,
                [this, view = contender.flows()](bool attack, bool flagged) mutable {
                    view.flagged = flagged;
                    view.label = attack ? Label::Attack : Label::Benign;
                    emit flowsRequested(view);
                });
        QLabel* name = subheadingLabel(contender.name);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return columnOf({{name}, {matrix}}, 2);
    }

    QScrollArea* m_area = scrolling(new QWidget);
};

} // namespace

CompareTab* makeConfusionTab()
{
    return new ConfusionTab;
}

} // namespace flowsieve
