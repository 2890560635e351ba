#include "ui/charts/chart.h"

#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <QKeyEvent>
#include <QMetaMethod>
#include <QToolTip>

#include <limits>

namespace flowsieve {

Chart::Chart(const QString& title, QWidget* parent)
    : QWidget(parent)
    , m_placeholder(tr("Nothing to show yet."))
{
    setTitle(title);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setPlaceholder(const QString& sentence)
{
    m_placeholder = sentence;
    update();
}

QSize Chart::sizeHint() const
{
    return QSize(26 * lineHeight(), 15 * lineHeight()).expandedTo(minimumSizeHint());
}

QSize Chart::minimumSizeHint() const
{
    return {15 * lineHeight(), 9 * lineHeight()};
}

int Chart::itemAt(QPointF position) const
{
    int nearest = noItem;
    double least = std::numeric_limits<double>::infinity();
    for (int item = 0, count = itemCount(); item < count; ++item) {
        const QRectF area = itemRect(item);
        const double distance = (area.center() - position).manhattanLength();
        if (distance < least && area.contains(position)) {
            least = distance;
            nearest = item;
        }
    }
    return nearest;
}

void Chart::paintHighlight(QPainter& painter, int item, bool focused)
{
    paintPanel(painter, itemRect(item), controlRadius, withOpacity(textColor(), focused ? 0 : 0.07),
               focused ? textColor() : QColor(Qt::transparent), 1.5);
}

bool Chart::showsFocus() const
{
    return hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

QFont Chart::smallFont() const
{
    return scaledFont(font(), 0.92);
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int item = itemAt(help->pos()); isItem(item)) {
            QToolTip::showText(help->globalPos(), plainToolTip(describeItem(item)), this,
                               itemRect(item).toAlignedRect());
            return true;
        }
    }
    return QWidget::event(event);
}

void Chart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    preparePainter(painter);
    if (isEmpty()) {
        painter.setPen(mutedColor());
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    painter.save();
    paintChart(painter);
    painter.restore();
    if (isItem(m_hovered))
        paintHighlight(painter, m_hovered, false);
    if (isItem(m_current) && showsFocus())
        paintHighlight(painter, m_current, true);
}

void Chart::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->button() == Qt::LeftButton ? itemAt(event->position()) : noItem;
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    const int item = itemAt(event->position());
    if (std::exchange(m_hovered, item) != item)
        update();
    setCursor(isItem(item) && isClickable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Chart::mouseReleaseEvent(QMouseEvent* event)
{
    const int item = itemAt(event->position());
    if (std::exchange(m_pressed, noItem) == item && isItem(item)) {
        m_current = item;
        update();
        activateItem(item);
    }
}

void Chart::leaveEvent(QEvent*)
{
    m_hovered = noItem;
    update();
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        return copyData();
    if (!isItem(m_current))
        m_current = 0;
    switch (event->key()) {
    case Qt::Key_Left:
        return moveTo(m_current - 1);
    case Qt::Key_Right:
        return moveTo(m_current + 1);
    case Qt::Key_Up:
        return moveTo(m_current - itemsPerRow());
    case Qt::Key_Down:
        return moveTo(m_current + itemsPerRow());
    case Qt::Key_Home:
        return moveTo(0);
    case Qt::Key_End:
        return moveTo(itemCount() - 1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (isItem(m_current))
            activateItem(m_current);
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

bool Chart::isClickable() const
{
    for (int index = staticMetaObject.methodCount(); index < metaObject()->methodCount(); ++index) {
        const QMetaMethod method = metaObject()->method(index);
        if (method.methodType() == QMetaMethod::Signal && isSignalConnected(method))
            return true;
    }
    return false;
}

void Chart::moveTo(int item)
{
    if (!isItem(item))
        return;
    m_current = item;
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    revealItem(item);
    setAccessibleDescription(describeItem(item));
    update();
}

void Chart::preparePainter(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setFont(font());
}

} // namespace flowsieve
