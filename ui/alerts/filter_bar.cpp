#include "ui/alerts/filter_bar.h"

#include "core/filter/completion.h"
#include "ui/theme/labels.h"
#include "ui/theme/text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace flowsieve {

FilterBar::FilterBar(QWidget* parent)
    : QLineEdit(parent)
    , m_mistake(mutedLine(this))
    , m_mistakeSign(addAction(themedIcon(Icon::Error, Tone::Error), TrailingPosition))
    , m_choices(new QStringListModel(this))
    , m_completer(new QCompleter(m_choices, this))
{
    setAccessibleName(tr("Filter"));
    setPlaceholderText(tr("Filter, such as: src in 10.0.0.0/8 and dport == 22 and verdict == none"));
    m_mistake->setObjectName("filterMistake");
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    check();

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterBar::complete);
    connect(&m_pause, &QTimer::timeout, this, &FilterBar::apply);
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_pause.start();
        offerCompletions();
    });
}

void FilterBar::setFields(std::vector<FilterField> fields)
{
    m_fields = std::move(fields);
    setFilter(text());
}

void FilterBar::setFilter(const QString& text)
{
    m_pause.stop();
    m_filter.clear();
    setText(text);
    check();
}

std::optional<FilterError> FilterBar::check()
{
    std::optional<FilterError> mistake;
    try {
        if (!text().trimmed().isEmpty())
            Filter::parse(text()).check(m_fields);
        m_filter = text().trimmed();
    } catch (const FilterError& found) {
        mistake = found;
    }
    m_mistake->setText(mistake ? mistake->reason() : QString());
    m_mistake->setVisible(mistake && !m_completer->popup()->isVisible()); // a word may just be unfinished
    m_mistakeSign->setVisible(mistake.has_value());
    m_mistake->setToolTip(plainToolTip(m_mistake->text()));
    setAccessibleDescription(m_mistake->text());
    return mistake;
}

void FilterBar::apply()
{
    m_pause.stop();
    const QString before = m_filter;
    check();
    if (m_filter != before)
        emit filterChanged();
}

void FilterBar::offerCompletions()
{
    const FilterCompletions found = completeFilter(text(), cursorPosition(), m_fields);
    const bool isComplete = found.choices.contains(text().mid(found.position, found.length));
    if (found.choices.isEmpty() || isComplete || text().isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    m_choices->setStringList(found.choices);
    QRect place = cursorRect();
    place.setBottom(height());
    place.setWidth(18 * fontMetrics().height());
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex({}); // Enter applies the filter, unless a choice was picked
}

void FilterBar::complete(const QString& choice)
{
    const FilterCompletions found = completeFilter(text(), cursorPosition(), m_fields);
    setSelection(static_cast<int>(found.position), static_cast<int>(found.length));
    insert(choice + u' ');
}

bool FilterBar::focusNextPrevChild(bool next)
{
    return !m_completer->popup()->isVisible() && QLineEdit::focusNextPrevChild(next); // or Tab completes
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    QAbstractItemView* popup = m_completer->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (popup->isVisible() && (event->key() == Qt::Key_Tab || (isEnter && popup->currentIndex().isValid()))) {
        const QString choice = m_choices->stringList().value(std::max(popup->currentIndex().row(), 0));
        popup->hide();
        complete(choice);
    } else if (isEnter) {
        popup->hide();
        apply();
        if (const std::optional<FilterError> mistake = check())
            setSelection(static_cast<int>(mistake->position()), static_cast<int>(mistake->length()));
        else
            emit returnPressed();
    } else if (event->key() == Qt::Key_Escape && !popup->isVisible() && !text().isEmpty()) {
        clear();
        apply();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace flowsieve
