<?php

use dokuwiki\Extension\ActionPlugin;

/** Adds the editor's toolbar button, and renews cached pages after an update. */
class action_plugin_tetriselements extends ActionPlugin
{
    public function register(Doku_Event_Handler $controller)
    {
        $controller->register_hook('TOOLBAR_DEFINE', 'AFTER', $this, 'addButton');
        $controller->register_hook('PARSER_CACHE_USE', 'BEFORE', $this, 'dropOlderCache');
    }

    public function addButton(Doku_Event $event)
    {
        $event->data[] = [
            'type' => 'insert',
            'title' => $this->getLang('button'),
            'icon' => DOKU_BASE . 'lib/plugins/tetriselements/icon.svg',
            'insert' => '\n<tetris>\n',
            'block' => true,
        ];
    }

    /**
     * A cached page names the version of the scripts. The Extension Manager renews the cache, but unpacking the zip
     * by hand doesn't. That also keeps the files' dates from the zip, so the time of their last status change is used.
     */
    public function dropOlderCache(Doku_Event $event)
    {
        $cache = $event->data;
        if ($cache->mode !== 'xhtml' || !file_exists($cache->cache)) return;
        if (filemtime($cache->cache) <= filectime(__DIR__ . '/syntax.php')) $cache->depends['purge'] = true;
    }
}
