#include "ui/widgets/layouts.h"

#include "ui/theme/labels.h"

namespace flowsieve {

namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<Placed> items, int spacing)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const Placed& placed : items) {
        if (const auto* widget = std::get_if<QWidget*>(&placed.item))
            box->addWidget(*widget, placed.stretch);
        else if (const auto* layout = std::get_if<QLayout*>(&placed.item))
            box->addLayout(*layout, placed.stretch);
        else
            box->addStretch(placed.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* rowOf(std::initializer_list<Placed> items, int spacing)
{
    return boxOf(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* columnOf(std::initializer_list<Placed> items, int spacing)
{
    return boxOf(QBoxLayout::TopToBottom, items, spacing);
}

QBoxLayout* labelled(const QString& name, QWidget* control)
{
    QLabel* label = plainLabel(name);
    label->setBuddy(control);
    return rowOf({{label}, {control}}, 6);
}

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

Card* cardWith(const QString& title, QWidget* content)
{
    auto* card = new Card(title);
    card->body()->addWidget(content, 1);
    return card;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QComboBox* comboBox(const QString& accessibleName, int characters)
{
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(20);
    return box;
}

QTabBar* plainTabBar(const QString& accessibleName, const QStringList& titles)
{
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    for (const QString& title : titles)
        tabs->addTab(title);
    return tabs;
}

} // namespace flowsieve
