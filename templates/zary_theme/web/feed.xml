<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
<id>{{ site.feed_id or site.base_url }}</id>
<title>{{ site.title }}</title>
{% if site.description %}
<subtitle>{{ site.description }}</subtitle>
{% endif %}
<link rel="alternate" type="text/html" href="{{ site.base_url }}"/>
<link rel="self" type="application/atom+xml" href="{{ page.absolute('feed.xml') }}"/>
<updated>{{ entries | map("first") | map(attribute="date") | max | default("1970-01-01") }}T00:00:00Z</updated>
<author><name>{{ site.title }}</name></author>
{% for header, summary, html in entries %}
<entry>
<id>{{ site.feed_id or site.base_url }}{{ header.path }}</id>
<title>{{ header.title }}</title>
<link rel="alternate" type="text/html" href="{{ page.absolute(header.path) }}"/>
{% if header.author %}
<author><name>{{ header.author }}</name></author>
{% endif %}
<published>{{ header.date }}T00:00:00Z</published>
<updated>{{ header.date }}T00:00:00Z</updated>
{% if summary %}
<summary>{{ summary }}</summary>
{% endif %}
<content type="html">{{ html }}</content>
</entry>
{% endfor %}
</feed>
