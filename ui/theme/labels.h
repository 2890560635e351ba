// Labels that never read their text as markup, so that it may come from a file.
#pragma once

#include "ui/theme/icons.h"

#include <QLabel>

namespace flowsieve {

QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// The title of a page.
QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);

/// The title of a card or of a group of fields.
QLabel* subheadingLabel(const QString& text = {}, QWidget* parent = nullptr);

QLabel* wrappedLabel(const QString& text = {}, QWidget* parent = nullptr);

/// Secondary text, such as a line of help. It wraps.
QLabel* mutedLabel(const QString& text = {}, QWidget* parent = nullptr);

/// Secondary text on one line. It takes the room that it is given, and ends in an ellipsis if that is too
/// little.
QLabel* mutedLine(QWidget* parent = nullptr);

/// Shows an icon. Unlike a QLabel with a pixmap, it follows the palette and the screen's resolution.
class IconLabel : public QWidget
{
public:
    IconLabel(QIcon icon, int side, QWidget* parent = nullptr);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace flowsieve
