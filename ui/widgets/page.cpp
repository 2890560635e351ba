#include "ui/widgets/page.h"

#include "ui/theme/labels.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QPushButton>
#include <QStackedLayout>

namespace flowsieve {

namespace {

enum StackIndex { WithoutData, WithoutRun, WithContent };

} // namespace

Page::Page(const Desk& desk, QString title, Icon icon)
    : m_desk(desk)
    , m_title(std::move(title))
    , m_icon(icon)
    , m_subtitle(mutedLine())
    , m_stack(new QStackedLayout(this))
{
    auto* withoutData = new EmptyState(icon, tr("Start with some traffic"),
                                       tr("Open flow logs or drop them on this window. With no data at hand, "
                                          "try a simulated office network."));
    connect(withoutData->addButton(tr("Open a file…")), &QPushButton::clicked, &commands(),
            &Commands::askForFiles);
    connect(withoutData->addButton(tr("Try sample traffic"), themedIcon(Icon::Sample)), &QPushButton::clicked,
            &jobs(), &Jobs::trySample);

    auto* withoutRun =
        new EmptyState(icon, tr("Nothing is trained yet"),
                       tr("Train detectors on this data set to see how well they do and what they flag."));
    connect(withoutRun->addButton(tr("Go to Train")), &QPushButton::clicked, this,
            [this] { emit pageRequested(PageId::Train); });

    m_stack->addWidget(withoutData);
    m_stack->addWidget(withoutRun);
}

void Page::setContent(QLayout* controls, QLayout* content)
{
    QLayout* heading = rowOf({{columnOf({{headingLabel(m_title)}, {m_subtitle}}, 0), 1}, {controls}});
    m_stack->addWidget(widgetWith(columnOf({{heading}, {content, 1}})));
}

void Page::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
    m_subtitle->setToolTip(plainToolTip(subtitle));
}

bool Page::showContentIf(Needs needs)
{
    const bool lacksRun = needs == Needs::Run && !workbench().run();
    m_stack->setCurrentIndex(!workbench().dataset() ? WithoutData : lacksRun ? WithoutRun : WithContent);
    return m_stack->currentIndex() == WithContent;
}

} // namespace flowsieve
