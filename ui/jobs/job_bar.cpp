#include "ui/jobs/job_bar.h"

#include "ui/theme/icons.h"
#include "ui/theme/labels.h"
#include "ui/theme/text.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <cmath>

namespace flowsieve {

JobBar::JobBar(const QString& title, JobRunner* runner, QWidget* parent)
    : QWidget(parent)
    , m_stage(mutedLabel())
    , m_bar(new QProgressBar)
    , m_timeLeft(mutedLabel())
{
    m_stage->setWordWrap(false);
    m_stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setRange(0, 1000);
    m_bar->setValue(0);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(title);
    m_timeLeft->setWordWrap(false);
    m_timeLeft->setMinimumWidth(fontMetrics().horizontalAdvance(tr("about %1 left").arg(durationText(3599))));
    auto* cancel = new QPushButton(themedIcon(Icon::Cancel), tr("Cancel"));
    cancel->setObjectName("cancel");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(subheadingLabel(fontMetrics().elidedText(title, Qt::ElideMiddle, 320)));
    layout->addWidget(m_stage, 1);
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_timeLeft);
    layout->addWidget(cancel);

    // A job that is over in a moment should not make the page jump.
    hide();
    QTimer::singleShot(200, this, &QWidget::show);
    connect(cancel, &QPushButton::clicked, runner, &JobRunner::cancel);
    connect(runner, &JobRunner::progressed, this, &JobBar::showProgress);
    connect(runner, &JobRunner::busyChanged, this, &QObject::deleteLater);
}

void JobBar::showProgress(const Progress& progress)
{
    m_stage->setText(progress.stage);
    m_bar->setValue(static_cast<int>(progress.done * m_bar->maximum()));
    if (const std::optional<double> left = secondsLeft(progress.done, m_elapsed.seconds()))
        m_timeLeft->setText(tr("about %1 left").arg(durationText(std::ceil(*left))));
}

} // namespace flowsieve
