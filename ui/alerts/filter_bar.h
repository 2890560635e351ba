// A line for the filter language. It checks as one types, says what is wrong, and completes names and values.
#pragma once

#include "core/filter/filter.h"

#include <QLineEdit>
#include <QTimer>

class QCompleter;
class QLabel;
class QStringListModel;

namespace flowsieve {

class FilterBar : public QLineEdit
{
    Q_OBJECT

public:
    explicit FilterBar(QWidget* parent = nullptr);

    /// Says what is wrong, and is hidden while nothing is. The caller gives it a place.
    QLabel* mistakeLabel() const { return m_mistake; }

    void setFields(std::vector<FilterField> fields);

    /// The last text that had no mistake; empty for no filter.
    const QString& filter() const { return m_filter; }

    /// Shows and checks `text` at once. Emits nothing.
    void setFilter(const QString& text);

signals:
    /// After a short pause in typing, or on Enter.
    void filterChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    std::optional<FilterError> check();
    void apply();
    void offerCompletions();
    void complete(const QString& choice);

    std::vector<FilterField> m_fields;
    QString m_filter;
    QLabel* m_mistake;
    QAction* m_mistakeSign;
    QStringListModel* m_choices;
    QCompleter* m_completer;
    QTimer m_pause;
};

} // namespace flowsieve
