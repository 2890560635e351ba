// Qt is not instrumented, so ThreadSanitizer cannot see the lock on its event queue. This tells it the one
// thing that the lock promises: what a thread did before it queued a call happens before that call.
#include <QCoreApplication>

#include <sanitizer/tsan_interface.h>

using QueueCall = bool(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type,
                       void* result);

QueueCall queueInQt asm("__real_" FLOWSIEVE_QUEUE_CALL);
QueueCall queueVisibly asm("__wrap_" FLOWSIEVE_QUEUE_CALL);

bool queueVisibly(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver);
    return queueInQt(receiver, call, type, result);
}

namespace {

class Arrivals : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        return false;
    }
};

void watchArrivals()
{
    qApp->installEventFilter(new Arrivals(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchArrivals)
