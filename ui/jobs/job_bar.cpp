#include "ui/jobs/job_bar.h"

#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace flowsieve {

JobBar::JobBar(const QString& title, JobRunner* runner, QWidget* parent)
    : QWidget(parent)
{
    QLabel* stage = mutedLine();
    stage->setObjectName("stage");
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setValue(0);
    bar->setTextVisible(false);
    bar->setAccessibleName(title);
    QLabel* timeLeft = mutedLine();
    auto* cancel = new QPushButton(themedIcon(Icon::Cancel), tr("Cancel"));
    cancel->setObjectName("cancel");
    QLabel* name = subheadingLabel(fontMetrics().elidedText(title, Qt::ElideMiddle, 320));
    setLayout(rowOf({{name}, {stage, 2}, {bar, 2}, {timeLeft, 1}, {cancel}}));

    // A job that is over in a moment should not make the page jump.
    hide();
    QTimer::singleShot(200, this, &QWidget::show);
    connect(cancel, &QPushButton::clicked, runner, &JobRunner::cancel);
    connect(runner, &JobRunner::busyChanged, this, &QObject::deleteLater);
    connect(runner, &JobRunner::progressed, this, [this, title, stage, bar](const Progress& progress) {
        m_done = progress.done;
        stage->setText(title.startsWith(progress.stage) ? QString() : progress.stage);
        bar->setValue(static_cast<int>(m_done * bar->maximum()));
    });

    // By the clock, because work that stalls reports nothing.
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this,
            [this, timeLeft] { timeLeft->setText(m_timeLeft.textAt(m_done, m_elapsed.seconds())); });
    clock->start(500);
}

} // namespace flowsieve
