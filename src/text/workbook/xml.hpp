// The tree of an XML document. Writers choose their own namespace prefixes, so names are compared
// without them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace coinwise::workbook {

/// An element or a piece of text. One that is not there is false, and has nothing in it.
class XmlNode {
public:
    struct Place {
        const char* token;
        std::uint32_t size;  // in nodes, with all that it holds
    };

    explicit XmlNode(const Place* place = nullptr) : place_(place) {}

    explicit operator bool() const { return place_ != nullptr; }

    /// Empty for a piece of text.
    std::string_view name() const;

    /// All the text within it.
    std::string text() const;

    /// The value of the first attribute of that name.
    std::string_view operator[](std::string_view attribute) const;
    bool has(std::string_view attribute, std::string_view value) const;

    XmlNode child(std::string_view name) const;
    std::vector<XmlNode> children() const;
    std::vector<XmlNode> children(std::string_view name) const;

private:
    const Place* place_;
};

/// Its nodes point into it.
class XmlPart {
public:
    /// Throws Error if the XML is damaged or past a limit.
    explicit XmlPart(std::string_view xml);
    XmlPart(const XmlPart&) = delete;
    XmlPart& operator=(const XmlPart&) = delete;

    XmlNode root() const { return XmlNode(places_.data()); }

private:
    std::string tokens_;
    std::vector<XmlNode::Place> places_;  // in the document's order
};

}  // namespace coinwise::workbook
