// Tells the application of a flow from its first packets. This is the only code that sees nDPI.
#pragma once

#include "core/capture/packet.h"

#include <memory>

struct ndpi_detection_module_struct;
struct ndpi_flow_struct;

namespace flowsieve::capture {

/// nDPI's numbers, such as those of TLS and of YouTube. 0 is none.
struct Application
{
    std::uint16_t carrier = 0;
    std::uint16_t service = 0;

    bool operator==(const Application&) const = default;

    /// As L7_PROTO has it: the two numbers read as one decimal fraction.
    std::string text() const;
};

/// What is known of one flow's application. nDPI's own state is held only while it is undecided.
struct Inspection
{
    struct Release
    {
        void operator()(ndpi_flow_struct* flow) const;
    };

    std::unique_ptr<ndpi_flow_struct, Release> state;
    Application application;
    std::uint8_t packets = 0;
    bool isSettled = false;
};

class ApplicationClassifier
{
public:
    ApplicationClassifier();

    /// For a flow that is not settled yet.
    void inspect(const Packet& packet, Inspection& inspection);

    /// Decides with what has been seen. Where the packets told nothing, the ports do.
    void settle(Inspection& inspection, IpProtocol protocol, std::uint16_t sourcePort,
                std::uint16_t targetPort);

    /// nDPI's name for each of its numbers.
    QStringList names() const;

private:
    std::unique_ptr<ndpi_detection_module_struct, void (*)(ndpi_detection_module_struct*)> m_ndpi;
};

} // namespace flowsieve::capture
