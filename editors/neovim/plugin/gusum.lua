vim.api.nvim_create_user_command('Gusum', function(call)
  require('gusum.command').run(call)
end, {
  nargs = '*',
  range = true,
  desc = 'Summarize this document',
  complete = function(lead, line)
    return require('gusum.command').complete(lead, line)
  end,
})
