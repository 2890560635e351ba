// A banner within a page, for a message that should not interrupt the work.
#pragma once

#include "ui/theme/labels.h"

#include <QToolButton>

namespace flowsieve {

class Notice : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Info, Warning, Error };

    /// Hidden until it has a message.
    explicit Notice(QWidget* parent = nullptr);

    /// Shows `text` as plain text. An empty one hides the notice.
    void setMessage(Kind kind, const QString& text);
    void clear() { setMessage(m_kind, {}); }

    QString text() const { return m_text->text(); }

    void makeDismissable();

    /// Puts a button after the text.
    void addButton(QAbstractButton* button);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind = Kind::Info;
    IconLabel* m_icon;
    QLabel* m_text;
    QToolButton* m_dismiss;
};

} // namespace flowsieve
